#include "tests/ui/driver.h"

#include <QApplication>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

using namespace pathlight;
using namespace pathlight::test;

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragLeavesNoHolesAndIsOneUndoStep() {
        Driver ui("S.......|........|........|.......E");
        ui.drag({{5, 0}, {2, 3}}); // the wall brush is in hand at launch
        QCOMPARE(ui.text(), "S....#..|....##..|...##...|..##...E");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.text(), "S.......|........|........|.......E");
        ui.keys("Ctrl+Shift+Z");
        QVERIFY(!leastCost(ui.document.map(), Moves::Squeeze));
    }

    void paintingEndsWithAReleaseAnywhere() {
        Driver ui("S...|....|...E");
        ui.drag({{1, 1}, {1, 30}});
        ui.moveMouse(ui.at({2, 0}));
        QCOMPARE(ui.text(), "S...|.#..|.#.E");
        // Also when the release never arrives.
        QTest::mousePress(&ui.canvas(), Qt::LeftButton, {}, ui.at({3, 0}));
        ui.moveMouse(ui.at({2, 0}));
        ui.moveMouse(ui.at({1, 0}));
        QTest::mouseRelease(&ui.canvas(), Qt::LeftButton);
        QCOMPARE(ui.text(), "S..#|.#..|.#.E");
    }

    void linesBoxesAndFillsPaintWeights() {
        Driver ui("S.....|......|......|.....E");
        ui.keys("G");
        ui.type("Weight", "7");
        ui.keys("L");
        ui.drag({{2, 0}, {5, 2}, {2, 3}}); // only where the drag ends counts
        QCOMPARE(ui.text(), "S.7...|..7...|..7...|..7..E");
        QMenu* presets = ui.find<QToolButton>("Weight").menu();
        presets->setActiveAction(presets->actions().front());
        QTest::keyClick(presets, Qt::Key_Return);
        ui.press("Box");
        ui.drag({{3, 0}, {5, 3}, {4, 1}});
        QCOMPARE(ui.text(), "S.733.|..733.|..7...|..7..E");
        ui.keys("W F");
        ui.click({1, 1});
        QCOMPARE(ui.text(), "S#733.|##733.|##7...|##7..E");
        ui.onDialog([&](QDialog&) {
            ui.type({}, "9");
            ui.press("Set weights");
        });
        ui.menu("Set all weights");
        QCOMPARE(ui.text(), "S#999.|##999.|##9...|##9..E");
        QCOMPARE(ui.document.undoStack().count(), 4);
    }

    void theBrushGrowsAndRightDragErases() {
        Driver ui("S.....|......|......|.....E");
        ui.keys("] ]");
        ui.click({3, 1});
        QCOMPARE(ui.text(), "S.###.|..###.|..###.|.....E");
        ui.keys("[ [");
        ui.drag({{0, 1}, {5, 1}}, Qt::RightButton);
        QCOMPARE(ui.text(), "S.###.|......|..###.|.....E");
    }

    void markersArePlacedDraggedAndNeverUnderAWall() {
        Driver ui("S.#.|..#E");
        ui.drag({{1, 0}, {0, 0}, {0, 1}});
        QCOMPARE(ui.text(), "S##.|#.#E");
        ui.drag({{0, 0}, {1, 1}, {2, 1}}); // stops at the last open cell
        QCOMPARE(ui.text(), ".##.|#S#E");
        ui.keys("E");
        ui.click({3, 0});
        ui.click({0, 0}, Qt::ShiftModifier);
        QCOMPARE(ui.text(), "E##E|#S#.");
        ui.click({3, 0}, {}, Qt::RightButton);
        ui.click({0, 0}, {}, Qt::RightButton);
        VERIFY_CONTAINS(ui.window.statusBar()->currentMessage(), "needs this marker");
        QCOMPARE(ui.text(), "E##.|#S#.");
    }

    void noMarkerChangesACell() {
        Driver ui("S.#.5|.7#.E");
        const Map before = ui.document.map();
        const auto wasRefused = [&] {
            const QString notice = ui.window.statusBar()->currentMessage();
            ui.window.statusBar()->clearMessage();
            return notice.contains("cannot stand on a wall") && ui.document.map() == before;
        };
        for (const char* tool : {"S", "E", "T"}) {
            ui.keys(tool);
            ui.click({2, 0});
            QVERIFY(wasRefused());
            ui.click({2, 1}, Qt::ShiftModifier);
            QVERIFY(wasRefused());
            ui.moveMouse(ui.at({1, 0}));
            ui.keys("Right Return");
            QVERIFY(wasRefused());
        }
        ui.drag({{0, 0}, {2, 0}});
        QVERIFY(wasRefused());

        // Nor does taking one away, with whatever brush.
        ui.keys("] ] T");
        ui.click({4, 0});
        ui.click({1, 1});
        ui.click({4, 0}, {}, Qt::RightButton);
        ui.keys("X");
        ui.click({1, 1});
        QVERIFY(ui.document.map() == before);
    }

    void undoForgetsItsOldestStepsAndStillKnowsWhatIsSaved() {
        Driver ui;
        ui.document.load({blankMap(256, 256), {}}, "Large");
        ui.document.undoStack().setLimit(200'000); // three fills
        ui.keys("G");
        const auto fill = [&](int weight) {
            ui.type("Weight", QString::number(weight));
            ui.canvas().setFocus();
            ui.keys("F");
            ui.click({100, 20});
        };
        const auto weight = [&] { return int(ui.document.map().grid.at({0, 0})); };
        for (const int each : {2, 3, 4, 6}) {
            fill(each);
        }
        ui.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(weight(), 2);
        QVERIFY(ui.window.isWindowModified());

        ui.keys("Ctrl+Shift+Z");
        ui.answerWithFile(ui.files.path("large"));
        ui.keys("Ctrl+S");
        for (const int each : {7, 8, 9}) {
            fill(each);
        }
        ui.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(weight(), 3);
        QVERIFY(!ui.window.isWindowModified());

        // A dab keeps only the tile that it touched.
        ui.keys("W B");
        for (int x = 10; x < 210; x += 10) {
            ui.click({x, 20});
        }
        QCOMPARE(ui.document.undoStack().count(), 20);
    }

    void stationsSwitchTheAlgorithmAndBack() {
        Driver ui("S...|...E");
        ui.choose("Algorithm", "Dijkstra");
        ui.keys("T");
        ui.click({0, 1});
        QCOMPARE(ui.document.panes()[0].algorithm, "visit-all");
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(), "Shortest cost 4 · 1 of 1 station ·");
        ui.keys("X");
        ui.click({0, 1});
        QCOMPARE(ui.document.panes()[0].algorithm, "dijkstra");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document.panes()[0].algorithm, "visit-all");
    }

    void inspectingNeverEdits() {
        Driver ui("S.#.|...E");
        ui.click({1, 0}, Qt::ControlModifier);
        QVERIFY(ui.session.view().inspected == (Point{1, 0}));
        ui.keys("I");
        ui.settle();
        ui.drag({{0, 0}, {1, 1}});
        ui.click({2, 0}, {}, Qt::RightButton);
        QCOMPARE(ui.document.undoStack().count(), 0);
    }

    void undoInMidStrokeEndsIt() {
        Driver ui("S...|...E");
        ui.keys("L");
        QTest::mousePress(&ui.canvas(), Qt::LeftButton, {}, ui.at({1, 0}));
        ui.keys("Ctrl+Z");
        ui.moveMouse(ui.at({2, 0}), Qt::LeftButton);
        QTest::mouseRelease(&ui.canvas(), Qt::LeftButton);
        QCOMPARE(ui.text(), "S...|...E");
    }

    void theKeyboardPaintsAndMovesMarkers() {
        Driver ui("S....|.....|....E");
        ui.keys("Right Return Right Right Shift+Down");
        QCOMPARE(ui.text(), "S#.#.|...#.|....E");
        ui.keys("Delete Right Down Return Left Left Return");
        QCOMPARE(ui.text(), "S#.#.|.....|..E..");
        ui.keys("R Left Return Up Left Esc");
        QCOMPARE(ui.text(), "S#.#.|.....|..E..");
        ui.settle();
        VERIFY_CONTAINS(ui.canvas().accessibleDescription(),
                        "(0,1) · weight 1. A* · Octile, step 0 of");
    }

    void zoomKeepsThePlaceUnderThePointer() {
        Driver ui;
        const QPoint pointer = ui.canvas().mapToGlobal(ui.at({30, 4}));
        const auto under = [&] {
            return ui.canvas().viewport().cellAt(ui.canvas().mapFromGlobal(pointer));
        };
        const double fitted = ui.canvas().viewport().cell;
        for (int notch = 0; notch < 5; ++notch) {
            QWheelEvent wheel(ui.canvas().mapFromGlobal(pointer), pointer, {}, {0, 120}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(&ui.canvas(), &wheel);
        }
        QVERIFY(ui.canvas().viewport().cell > 2.5 * fitted);
        QVERIFY(under() == (Point{30, 4}));
        ui.drag({{30, 4}, {28, 5}}, Qt::MiddleButton);
        QVERIFY(under() != (Point{30, 4}));
        ui.keys("Ctrl+0");
        ui.settle();
        QCOMPARE(ui.canvas().mapToGlobal(ui.at({30, 4})), pointer);
    }

    void thinWallsShowWhenZoomedOut() {
        Driver ui;
        Map map = blankMap(3000, 2000);
        for (int x = 601; x < 2400; x += 37) {
            paintLine(map, {x, 0}, {x, 1999}, 1, {});
        }
        ui.document.load({map, {}}, "Stripes");
        const QImage picture = ui.picture();
        const auto isDark = [&](int x) {
            return qGray(picture.pixel(x, ui.at({0, 100}).y())) < 200;
        };
        int stripes = 0;
        for (int x = ui.at({10, 0}).x(); x < ui.at({2990, 0}).x(); ++x) {
            stripes += isDark(x) && !isDark(x - 1) ? 1 : 0;
        }
        QCOMPARE(stripes, 49);
    }

    void wholeMapCommandsAreOneUndoStepEach() {
        Driver ui;
        const Map welcome = ui.document.map();
        ui.menu("Random walls");
        QVERIFY(ui.document.map().grid != welcome.grid &&
                ui.document.map().markers == welcome.markers);
        QVERIFY(leastCost(ui.document.map(), Moves::Straight));
        ui.menu("Clear map");
        QVERIFY(ui.document.map() == blankMap(36, 22));
        ui.keys("Ctrl+Z Ctrl+Z");
        QVERIFY(ui.document.map() == welcome);
    }
};

PATHLIGHT_SUITE(PaintingTest)
#include "painting_test.moc"
