// Does things at random, without waiting for searches, and checks after each that all on show
// belongs to the current map. PATHLIGHT_ACTIONS and PATHLIGHT_SEED choose a longer or another run.
#include "core/io/formats.h"
#include "core/map/changes.h"
#include "core/map/generate.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace pathlight;
using namespace pathlight::test;

namespace {

class Monkey {
public:
    explicit Monkey(Random& random) : random_(random) {
        ui_.leaveDialogsAlone();
        // Posted, since a timer does not fire again while its own call waits on a further dialog.
        QObject::connect(
            &watch_, &QTimer::timeout, &watch_, [this] { answerDialog(); }, Qt::QueuedConnection);
        watch_.start(5);
    }

    void act() {
        const int roll = random_.below(100);
        if (roll < 30) {
            useMouse();
        } else if (roll < 74) {
            ui_.keys(pick({"S",      "E",      "T",      "W",           "W",
                           "G",      "X",      "I",      "B",           "L",
                           "R",      "F",      "]",      "[",           "Space",
                           ".",      ".",      ",",      "Home",        "End",
                           "End",    "End",    "Ctrl+Z", "Ctrl+Z",      "Ctrl+Shift+Z",
                           "Ctrl+D", "Ctrl+T", "D",      "F6",          "Ctrl+E",
                           "Ctrl+L", "Ctrl+B", "Ctrl++", "Ctrl+-",      "Ctrl+0",
                           "Ctrl+.", "Left",   "Down",   "Shift+Right", "Return",
                           "Delete", "Esc",    "J",      "P",           ">",
                           "Shift+C"}));
        } else if (roll < 77) {
            useAnyCommand();
        } else if (roll < 80) {
            useAnyControl(ui_.window);
        } else if (roll < 87) {
            changeOptions();
        } else if (roll < 92) {
            ui_.player.seek(random_.below(int(ui_.player.lastStep()) + 2));
        } else if (roll < 95) {
            ui_.document.edit(resized(ui_.document.map(), side(), side()), "Resize");
        } else if (roll < 97) {
            ui_.window.files().open(anyFile());
        } else {
            QTest::qWait(12); // a frame or so
        }
        QApplication::processEvents();
    }

    void check() {
        const Map& map = ui_.document.map();
        checkMarkers(map.grid, map.markers);
        QCOMPARE(ui_.player.paneCount(), ui_.document.panes().size());
        for (std::size_t i = 0; i < ui_.player.paneCount(); ++i) {
            const Scene scene = ui_.session.scene(i);
            const Options& options = ui_.document.panes()[i];
            QVERIFY(map.markers.stations.empty() ||
                    findAlgorithm(options.algorithm).visitsStations);
            QVERIFY(!scene.field || scene.field->values.size() == map.grid.cellCount());
            // The walks stay as they were for a moment, and a script tells of another's search.
            if (ui_.player.isCatchingUp() || ui_.player.pane(i).request().script) {
                continue;
            }
            const Map searched = scene.run->outline().walks ? map : afterChanges(map);
            if (const auto& trace = scene.run->output().trace) {
                QVERIFY(trace->map().grid == searched.grid &&
                        trace->map().markers == searched.markers);
                QVERIFY(trace->options() == settled(options));
            }
            if (const Result* result = scene.run->result();
                result && result->found() && !result->walk && !result->unsmoothed &&
                findAlgorithm(options.algorithm).promise != Promise::AnyAngle) {
                const double cost = searched.grid.unit().toCost(
                    walkCost(searched.grid, options.moves, result->path).value_or(-1));
                QVERIFY2(near(cost, result->cost),
                         qPrintable(QString("%1 says %2 for a path of %3")
                                        .arg(optionsTitle(options).c_str())
                                        .arg(result->cost)
                                        .arg(cost)));
            }
        }
    }

private:
    QString pick(const QStringList& texts) { return texts[random_.below(int(texts.size()))]; }
    int side() { return random_.between(1, random_.chance(0.15) ? 300 : 30); }

    void useMouse() {
        const std::size_t pane = random_.below(int(ui_.player.paneCount()));
        const Grid& grid = ui_.document.map().grid;
        const auto cell = [&] {
            return Point{random_.between(-1, grid.width()), random_.between(-1, grid.height())};
        };
        const Qt::MouseButton button = std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                                  Qt::MiddleButton}[random_.below(4)];
        const std::vector<Point> markers = ui_.document.map().markers.all();
        if (random_.chance(0.5)) {
            ui_.click(cell(),
                      std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                 Qt::ControlModifier}[random_.below(4)],
                      button, pane);
        } else {
            ui_.drag({random_.chance(0.3) && !markers.empty()
                          ? markers[random_.below(int(markers.size()))]
                          : cell(),
                      cell(), cell()},
                     button);
        }
    }

    // All but those that end the window, make another, or start a program.
    void useAnyCommand() {
        static const QRegularExpression barred("Quit|New window|Run my program");
        std::vector<QAction*> commands;
        for (const QMenu* menu : ui_.window.menuBar()->findChildren<QMenu*>()) {
            // One of the lessons is as good as another, and there are many.
            for (QAction* action : menu->actions()) {
                if (action->isEnabled() && action->isVisible() && !action->menu() &&
                    !action->text().remove('&').contains(barred) &&
                    (menu->actions().size() < 25 || random_.chance(0.1))) {
                    commands.push_back(action);
                }
            }
        }
        commands[random_.below(int(commands.size()))]->trigger();
    }

    void useAnyControl(const QWidget& parent) {
        QList<QWidget*> controls = parent.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const bool isControl = qobject_cast<const QAbstractButton*>(widget) ||
                                   widget->focusPolicy() != Qt::NoFocus;
            return !isControl || !widget->isVisible() || !widget->isEnabled();
        });
        if (controls.isEmpty()) {
            return;
        }
        QWidget* control = controls[random_.below(int(controls.size()))];
        if (auto* button = qobject_cast<QAbstractButton*>(control)) {
            button->click();
        } else if (qobject_cast<QLineEdit*>(control) || qobject_cast<QPlainTextEdit*>(control)) {
            QTest::keyClicks(control, pick({"2", "0.5", "w", "dx", "1,1", "-"}));
        } else {
            QTest::keyClick(control, random_.chance(0.5) ? Qt::Key_Up : Qt::Key_Down);
        }
    }

    void answerDialog() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Return,
                                              Qt::Key_Escape}[random_.below(4)]);
            return;
        }
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog) {
            return;
        }
        // Each gets a few tries, since it may refuse what it has been given.
        const int tries = dialog->property("tries").toInt();
        dialog->setProperty("tries", tries + 1);
        const auto* files = qobject_cast<QFileDialog*>(dialog);
        if (tries > (files ? 0 : 4)) {
            dialog->reject();
        } else if (files) {
            dialog->findChild<QLineEdit*>("fileNameEdit")
                ->setText(files->acceptMode() == QFileDialog::AcceptOpen
                              ? anyFile()
                              : ui_.files.path(QString::number(random_.next())));
            dialog->accept();
        } else if (tries < 3 || qobject_cast<QMessageBox*>(dialog)) {
            useAnyControl(*dialog);
        } else {
            QTest::keyClick(dialog, Qt::Key_Return);
        }
    }

    void changeOptions() {
        ui_.document.setPane(random_.below(int(ui_.player.paneCount())),
                             {.algorithm = catalog()[random_.below(int(catalog().size()))].name,
                              .moves = allMoves[random_.below(4)],
                              .heuristic = Heuristic(random_.below(7)),
                              .ties = Ties(random_.below(3)),
                              .bidirectional = random_.chance(0.3),
                              .maxCost = double(random_.below(200)),
                              .timeLimit = 0.2,
                              .reopen = random_.chance(0.2),
                              .formula = random_.chance(0.1) ? "dx * 2 + y % 3" : "",
                              .radius = random_.chance(0.1) ? 1.2 : 0,
                              .size = random_.chance(0.1) ? 2 : 1,
                              .nearest = random_.chance(0.2),
                              .smooth = random_.chance(0.2),
                              .sight = random_.chance(0.5) ? std::optional(2) : std::nullopt,
                              .trials = random_.between(1, 3),
                              .cluster = random_.between(4, 8)});
    }

    // A project, a ROS map, a level, or symbols that need a meaning.
    QString anyFile() {
        const int kind = random_.below(8);
        if (kind == 0) {
            return ui_.files.write("symbols.txt", "S.~~.\n.^^~.\n..~.E\n");
        }
        if (kind == 1) {
            return ui_.files.write(
                "level.tmx",
                R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
                <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="3"/>
                <layer name="Ground" width="3" height="2"><data encoding="csv">1,2,1,3,1,1</data></layer></map>)");
        }
        if (kind == 2) {
            Map floor = generate({Grid(side(), side()), {}}, {});
            floor.frame = Frame{.resolution = 0.05};
            writeMap(ui_.files.path("floor.yaml"), {floor, {}}, true);
            return ui_.files.path("floor.yaml");
        }
        const QString path = ui_.files.path("next.pathlight");
        writeMap(path, {random_.chance(0.5) ? randomMap(random_, 30, random_.below(3) * 4)
                                            : generate({Grid(side(), side()), {}}, {}),
                        {}});
        return path;
    }

    Random& random_;
    Driver ui_;
    QTimer watch_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingStaleIsEverShown() {
        Random random(qEnvironmentVariableIntValue("PATHLIGHT_SEED"));
        std::unique_ptr<Monkey> monkey;
        for (int action = 0;
             action < std::max(qEnvironmentVariableIntValue("PATHLIGHT_ACTIONS"), 2000); ++action) {
            if (action % 400 == 0) { // closes the window in the middle of whatever it is doing
                monkey.reset();
                monkey = std::make_unique<Monkey>(random);
            }
            monkey->act();
            monkey->check();
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(action));
        }
    }
};

PATHLIGHT_SUITE(MonkeyTest)
#include "monkey_test.moc"
