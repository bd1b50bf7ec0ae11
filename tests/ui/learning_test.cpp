#include "tests/ui/driver.h"

#include "core/io/formats.h"
#include "ui/widgets/manual.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBrowser>

using namespace pathlight;
using namespace pathlight::test;

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void theTourShowsOnceAndBlocksNothing() {
        Driver ui("S..E");
        ui.window.begin({});
        ui.press("Next (1 of 5)");
        ui.click({1, 0});
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "No path");
        ui.keys("Esc");
        ui.window.begin({});
        QVERIFY(!ui.window.banner().isVisible());
        ui.menu("Tour");
        VERIFY_CONTAINS(ui.window.banner().text(), "Welcome");
    }

    void predictAcceptsTiesAndKeepsAScore() {
        Driver ui("...|.S.|..E");
        ui.press("Allow diagonal");
        ui.settle();
        ui.keys("P");
        ui.settle();
        ui.click({2, 1});
        VERIFY_CONTAINS(ui.window.banner().text(),
                        "Right: (2,1) has f 2 (g 1 + h 1). It ties with (1,2)");
        ui.settle();
        ui.click({1, 0});
        VERIFY_CONTAINS(ui.window.banner().text(),
                        "No: (1,0) has f 4 (g 1 + h 3), but (2,2) has f 2 (g 2 + h 0).");
        VERIFY_CONTAINS(ui.window.banner().text(), "Score: 1 of 2");
        ui.keys("Esc");
        ui.settle();
        ui.click({0, 0});
        QCOMPARE(ui.text(), "#..|.S.|..E");
    }

    void predictMarksOnlyItsOwnPane() {
        Driver ui("....|.S..|...E");
        ui.keys("Ctrl+D");
        ui.settle();
        ui.keys("P");
        ui.settle();
        ui.click({0, 0}, {}, Qt::LeftButton, 1);
        QVERIFY(ui.session.scene(0).flags.empty());
        QCOMPARE(ui.session.scene(1).flags.size(), 2U);
    }

    void aWrongSearchPlaysBesideARightOne() {
        Driver ui("S...|...E");
        ui.answer("Choose the file");
        ui.answerWithFile(ui.files.write("mine.txt", "(0, 0)\n(1, 0)\n(0, 1)\n"));
        ui.menu("Check my search");
        VERIFY_CONTAINS(ui.window.banner().text(), "Step 3 is the first that is wrong");
        ui.settle();
        QCOMPARE(ui.player.step(), 2);
        QCOMPARE(ui.player.pane(0).title(), "Your search");
        ui.keys("End");
        QCOMPARE(ui.resultLine(0), "Wrong from step 3 3 expanded");
        VERIFY_CONTAINS(ui.resultLine(1), "cost 3.41");
        ui.click({2, 0}, {}, Qt::LeftButton, ui.player.activeIndex());
        QVERIFY(!ui.window.banner().isVisible());
        QCOMPARE(ui.player.pane(0).title(), "A* · Octile");
    }

    void aCounterexampleOpensBesideTheShortest() {
        Driver ui;
        ui.menu("Find a counterexample");
        VERIFY_CONTAINS(ui.window.banner().text(), "There is no counterexample");
        ui.choose("Heuristic", "Manhattan");
        ui.menu("Find a counterexample");
        QVERIFY(ui.document.map().grid.cellCount() <= 30);
        VERIFY_CONTAINS(ui.resultLine(0), "above the least cost");
        VERIFY_CONTAINS(ui.resultLine(1), "Shortest");
    }

    void aWorksheetComesWithItsKey() {
        Driver ui;
        ui.answer("Save as PDF");
        ui.answerWithFile(ui.files.path("week"));
        ui.menu("Worksheet");
        QVERIFY(ui.files.read("week.pdf").startsWith("%PDF") &&
                ui.files.read("week-answers.pdf").startsWith("%PDF"));
    }

    void presentingHidesTheChromeAndFollowsARemote() {
        Driver ui;
        ui.keys("F5 PgDown PgDown PgDown PgUp");
        QVERIFY(ui.window.isFullScreen() && !ui.window.menuBar()->isVisible());
        QVERIFY(ui.window.panes().view(0).fontMetrics().height() >
                ui.window.fontMetrics().height());
        QCOMPARE(ui.player.step(), 2);
        ui.keys("Esc");
        QVERIFY(!ui.window.isFullScreen() && ui.find<QWidget>("Algorithm").isVisible());
    }

    void theManualListsEveryPage() {
        Driver ui;
        ui.keys("F1");
        QCOMPARE(ui.find<QListWidget>("Pages").count(), int(QDir(":/manual").count()));
        const QString algorithms = readText(":/manual/algorithms.md") +
                                   readText(":/manual/routes.md") + readText(":/manual/walks.md");
        for (const Algorithm& algorithm : catalog()) {
            VERIFY_CONTAINS(algorithms, QString::fromStdString('`' + algorithm.name + '`'));
        }
    }

    void everyControlIsNamedAndReachedByTab() {
        Driver ui;
        ui.keys("Ctrl+D Ctrl+E Ctrl+B");
        ui.press("More options");
        ui.settle();
        QSet<QString> reached;
        for (int presses = 0; presses < 80; ++presses) {
            ui.keys("Tab");
            const QString name = QAccessible::queryAccessibleInterface(ui.window.focusWidget())
                                     ->text(QAccessible::Name);
            QVERIFY2(!name.isEmpty(), ui.window.focusWidget()->metaObject()->className());
            reached << name << ui.window.focusWidget()->accessibleName();
            if (name == "Bidirectional" &&
                std::ranges::none_of(ui.document.panes(), &Options::bidirectional)) {
                ui.keys("Space"); // works the control, and does not play
                QVERIFY(!ui.player.isPlaying());
            }
        }
        for (const char* name : {"Map, pane 1", "Map, pane 2", "Algorithm", "Ties", "Timeline",
                                 "Speed", "Open list", "Comparison", "Brush size"}) {
            QVERIFY2(reached.contains(name), name);
        }
        QVERIFY(std::ranges::any_of(ui.document.panes(), &Options::bidirectional));
    }

    void theLayoutAndTheThemeAreRemembered() {
        {
            Driver ui;
            ui.keys("Ctrl+E");
            ui.menu("Dark");
            QVERIFY(ui.window.close());
        }
        Driver ui;
        QCOMPARE(ui.session.view().look, Look::Dark);
        QVERIFY(ui.find<QLabel>("sentence").isVisible());
    }
};

PATHLIGHT_SUITE(LearningTest)
#include "learning_test.moc"
