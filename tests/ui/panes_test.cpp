#include "tests/ui/driver.h"

#include "tests/support/no_threads.h"
#include "ui/panels/table_panel.h"

#include <QApplication>
#include <QStatusBar>

using namespace pathlight;
using namespace pathlight::test;

namespace {

void dragIn(Driver& ui, std::size_t pane, QPoint from, QPoint to) {
    Canvas& canvas = ui.canvas(pane);
    QTest::mousePress(&canvas, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, canvas.mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(&canvas, &move);
    QTest::mouseRelease(&canvas, Qt::LeftButton, {}, to);
}

} // namespace

class PanesTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAnotherPaneOnlySelectsIt() {
        Driver ui("S....|..#..|....E");
        ui.keys("Ctrl+D . .");
        ui.settle();
        for (const char* tool : {"W", "G", "S", "E", "T", "X", "W F"}) {
            ui.keys(tool);
            ui.click({1, 1}, {}, Qt::LeftButton, 0);
            QCOMPARE(ui.player.activeIndex(), 0);
            ui.click({2, 1}, {}, Qt::RightButton, 1);
            QCOMPARE(ui.player.activeIndex(), 1);
        }
        dragIn(ui, 0, ui.at({1, 1}), ui.at({1, 1}) + QPoint(2, 2)); // an unsteady hand
        QCOMPARE(ui.text(), "S....|..#..|....E");
        QCOMPARE(ui.player.step(), 2);
    }

    void dragsAndInspectWorkInAnyPane() {
        Driver ui("S....|.....|....E");
        ui.keys("Ctrl+D");
        ui.settle();
        dragIn(ui, 0, ui.at({1, 1}), ui.at({3, 1}));
        dragIn(ui, 1, ui.at({0, 0}, 1), ui.at({0, 2}, 1));
        QCOMPARE(ui.text(), ".....|.###.|S...E");
        ui.click({1, 0}, Qt::ControlModifier);
        QCOMPARE(ui.player.activeIndex(), 0);
        QVERIFY(ui.session.view().inspected == (Point{1, 0}));
    }

    void aPickCountsOnlyInTheActivePane() {
        Driver ui("S....|.....|....E");
        ui.keys("Ctrl+D J");
        ui.settle();
        ui.click({4, 2});
        QVERIFY(ui.session.view().picker);
        ui.click({4, 2});
        QVERIFY(!ui.session.view().picker);
    }

    void aPaneKeepsItsAlgorithmsWhenAnotherCloses() {
        Driver ui("S...|...E");
        ui.menu("Dijkstra  /  A*  /  Jump point search");
        ui.keys("T");
        ui.settle();
        ui.click({0, 1});
        ui.keys("F6");
        ui.press("Close pane 1");
        QCOMPARE(ui.player.activeIndex(), 0);
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document.panes()[0].algorithm, "astar");
        QCOMPARE(ui.document.panes()[1].algorithm, "jps");
    }

    void undoBringsBackTheRouteThatAPaneRan() {
        Driver ui("S...|...E");
        ui.keys("T");
        ui.click({0, 1});
        ui.document.setPane(0, {.algorithm = "round-trip"});
        ui.click({0, 1}, {}, Qt::RightButton);
        QCOMPARE(ui.document.panes()[0].algorithm, "astar");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.document.panes()[0].algorithm, "round-trip");
    }

    void withoutThreadsEachPartSaysSoAndNothingIsLost() {
        if (!NoThreads::works) {
            QSKIP("this system cannot be made to refuse a thread");
        }
        Driver ui("S...|...E");
        const auto notice = [&] { return ui.window.statusBar()->currentMessage(); };
        {
            const NoThreads none;
            ui.click({1, 0});
            QTRY_VERIFY(notice().contains("No backup could be made: no thread"));
            ui.keys("Ctrl+D");
            VERIFY_CONTAINS(ui.resultLine(1), "no thread can be started");
            ui.player.showOverlay(Overlay::Heuristic);
            QTRY_VERIFY(notice().contains("The overlay cannot be shown: no thread"));
            ui.keys("Ctrl+B");
            QTRY_VERIFY(notice().contains("The comparison stopped: no thread"));
            QVERIFY(!ui.find<TablePanel>().isBusy());
        }
        ui.click({2, 0}, {}, Qt::LeftButton, 1);
        ui.keys("End");
        VERIFY_CONTAINS(ui.resultLine(1), "Shortest");
        QCOMPARE(ui.text(), "S##.|...E");
    }
};

PATHLIGHT_SUITE(PanesTest)
#include "panes_test.moc"
