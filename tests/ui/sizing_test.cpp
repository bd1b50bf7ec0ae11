// An agent's size, the nearest cell and smoothing, in the window.
#include "tests/ui/driver.h"

#include <QPushButton>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Away from the hatching and the grid's lines.
QColor groundAt(Driver& ui, Point cell, std::size_t pane = 0) {
    const int side = ui.at({1, 0}, pane).x() - ui.at({0, 0}, pane).x();
    return ui.picture(pane).pixelColor(ui.at(cell, pane) + QPoint(side / 4, 0));
}

} // namespace

class SizingTest : public QObject {
    Q_OBJECT

private slots:
    void theMarginFollowsTheSizeAndTheWalls() {
        Driver ui("S.......|........|.....#..|........|......E.|........");
        const QColor floor = groundAt(ui, {4, 1});
        ui.press("More options");
        ui.type("Agent's size", "2");
        const QColor margin = groundAt(ui, {4, 1});
        QVERIFY(margin != floor);
        QCOMPARE(ui.player.activePane().title(), "A* · Octile · size 2×2");
        QCOMPARE(groundAt(ui, {6, 1}), floor);
        QCOMPARE(groundAt(ui, {1, 3}), floor);
        ui.click({2, 4});
        QCOMPARE(groundAt(ui, {1, 3}), margin);
    }

    void markersThatDoNotFitCanBeMoved() {
        Driver ui("S.......|........|........|.......E");
        ui.press("More options");
        ui.type("Agent's radius", "1.5");
        QVERIFY(ui.resultLine().contains("radius 1.5 does not fit at the start at 0,0"));
        ui.press("Make it fit");
        QVERIFY(ui.resultLine().startsWith("Shortest"));
        QCOMPARE(ui.text(), "........|.S......|......E.|........");
        ui.keys("Ctrl+Z");
        QCOMPARE(ui.text(), "S.......|........|........|.......E");
    }

    void aRunWithNoPathOffersTheNearestCell() {
        Driver ui("S..#.E");
        ui.keys("End");
        QVERIFY(ui.resultLine().startsWith("No path"));
        const QPushButton& offer = ui.find<QPushButton>("Go nearest");
        ui.press("Go nearest");
        QVERIFY(ui.resultLine().contains("3 short of the end"));
        QVERIFY(ui.document.panes()[0].nearest && offer.isHidden());
    }

    void aSmoothedPathIsNotCalledShortest() {
        Driver ui("S....|.....|.....|....E");
        ui.keys("End");
        ui.press("More options");
        ui.press("Smooth the path");
        QVERIFY(ui.resultLine().startsWith("Smoothed"));
        QVERIFY(ui.resultLine().contains("cost 5 "));
    }
};

PATHLIGHT_SUITE(SizingTest)
#include "sizing_test.moc"
