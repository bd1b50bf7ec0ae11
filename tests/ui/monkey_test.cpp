// Does things at random, without waiting for searches, and checks after each that all on show
// belongs to the current map. PATHLIGHT_ACTIONS and PATHLIGHT_SEED choose a longer or another run.
#include "core/io/formats.h"
#include "core/map/changes.h"
#include "core/map/generate.h"
#include "tests/ui/driver.h"

#include <QApplication>

using namespace pathlight;
using namespace pathlight::test;

namespace {

class Monkey {
public:
    explicit Monkey(Random& random) : random_(random) {}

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
        } else if (roll < 80) {
            ui_.menu(pick({"Random walls", "Caves", "Weighted terrain", "Remove all stations",
                           "Remove all stations", "Cost contours", "The heuristic",
                           "Where the heuristic overestimates", "None", "Step by line",
                           "Step by expansion", "Step by f-layer or iteration"}));
        } else if (roll < 87) {
            changeOptions();
        } else if (roll < 92) {
            ui_.player.seek(random_.below(int(ui_.player.lastStep()) + 2));
        } else if (roll < 95) {
            ui_.document.edit(resized(ui_.document.map(), side(), side()), "Resize");
        } else if (roll < 97) {
            load();
        } else if (roll < 98 && random_.chance(0.3)) {
            ui_.answer("Export");
            ui_.answerWithFile(
                ui_.files.path(QString::number(random_.next()) + pick({".png", ".svg", ".pdf"})));
            ui_.menu("A figure or an animation");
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
            if (ui_.player.isCatchingUp()) { // the walks stay as they were for a moment
                continue;
            }
            const Map searched = scene.run->outline().walks ? map : afterChanges(map);
            if (const auto& trace = scene.run->output().trace) {
                QVERIFY(trace->map().grid == searched.grid &&
                        trace->map().markers == searched.markers);
                QVERIFY(trace->options() == settled(options));
            }
            if (const Result* result = scene.run->result();
                result && result->found() && !result->walk &&
                findAlgorithm(options.algorithm).promise != Promise::AnyAngle) {
                QVERIFY(near(walkCost(searched.grid, options.moves, result->path).value_or(-1),
                             result->cost));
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

    void changeOptions() {
        ui_.document.setPane(random_.below(int(ui_.player.paneCount())),
                             {.algorithm = catalog()[random_.below(int(catalog().size()))].name,
                              .moves = allMoves[random_.below(4)],
                              .heuristic = Heuristic(random_.below(6)),
                              .ties = Ties(random_.below(3)),
                              .bidirectional = random_.chance(0.3),
                              .maxCost = double(random_.below(200)),
                              .timeLimit = 0.2});
    }

    void load() {
        const QString path = ui_.files.path("next.pathlight");
        writeMap(path, {random_.chance(0.5) ? randomMap(random_, 30, random_.below(3) * 4)
                                            : generate({Grid(side(), side()), {}}, {}),
                        {}});
        if (ui_.document.isModified()) {
            ui_.answer("Discard");
        }
        ui_.window.files().open(path);
    }

    Random& random_;
    Driver ui_;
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
