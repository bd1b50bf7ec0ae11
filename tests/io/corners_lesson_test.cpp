#include "core/prepare/hub_labels.h"
#include "tests/io/lesson.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

namespace {

std::set<Point> cellsOf(const RunView& view, Role role, int series = 0) {
    std::set<Point> cells;
    for (const Shape* shape : view.shapes()) {
        for (const Spot spot : shape->spots) {
            if (shape->role == role && shape->series == series) {
                cells.insert({int(spot.x), int(spot.y)});
            }
        }
    }
    return cells;
}

} // namespace

class CornersLessonTest : public QObject {
    Q_OBJECT

private slots:
    void corners_and_hubs() {
        Audited lesson("24-corners-and-hubs");
        lesson.cellsToClickAre(cellsOf(lesson.view(1), Role::Node));

        lesson.turn();
        const Terrain terrain(lesson.map().grid);
        const auto labels = terrain.table<HubLabels>(Deadline());
        const CornerGraph& corners = labels->corners();
        lesson.says("has % corners and % links", corners.count(), corners.linkCount());
        lesson.says("A* expands % cells, and the search of the graph %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        for (const int pane : {0, 1}) {
            lesson.says("Both paths cost %", lesson.run(pane).cost);
        }

        lesson.turn();
        std::set<Point> shared;
        std::ranges::set_intersection(cellsOf(lesson.view(), Role::Hub, 0),
                                      cellsOf(lesson.view(), Role::Hub, 1),
                                      std::inserter(shared, shared.end()));
        lesson.cellsToClickAre(shared);
        const Point hub = *shared.begin();
        const auto costs = leastCosts(lesson.map().grid, Moves::Diagonal, {hub});
        lesson.says("say % from the start and % to the end, so the path costs %",
                    costs.at(lesson.start()), costs.at(lesson.goal()), lesson.run().cost);
        lesson.claims("Nothing was expanded", lesson.run().expanded == 0);
        const auto [busiest, count] = labels->busiest(1).front();
        QVERIFY(corners.pointOf(busiest) == hub && Cell(count) == corners.count());
        lesson.says("in the labels of all % corners", count);

        lesson.turn();
        Grid grid = lesson.map().grid;
        Solver solver(grid);
        const auto waits = [&](Point end) {
            return solver.solve({{lesson.start()}, {end}}, lesson.pane()).preparation.waited > 0;
        };
        QVERIFY(waits(lesson.goal()));
        grid.set({17, 0}, wall);
        solver.update(grid);
        lesson.claims("They are made again", waits(lesson.goal()));
        lesson.claims("that needs no new labels", !waits({18, 8}));
    }
};

PATHLIGHT_SUITE(CornersLessonTest)
#include "corners_lesson_test.moc"
