// Holds the lesson on the shortest path at any angle against the real solver.
#include "tests/io/lesson.h"
#include "tests/support/any_angle.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

using namespace pathlight;
using namespace pathlight::test;

namespace {

std::vector<Spot> spotsWith(const RunView& view, Role role) {
    std::vector<Spot> spots;
    for (const Shape* shape : view.shapes()) {
        if (shape->role == role) {
            spots.insert(spots.end(), shape->spots.begin(), shape->spots.end());
        }
    }
    return spots;
}

Map tripled(const Map& map) {
    const auto centre = [](Point cell) { return Point{3 * cell.x + 1, 3 * cell.y + 1}; };
    Map finer{Grid(3 * map.grid.width(), 3 * map.grid.height()),
              {{centre(map.markers.starts[0])}, {centre(map.markers.ends[0])}}};
    for (int y = 0; y < finer.grid.height(); ++y) {
        for (int x = 0; x < finer.grid.width(); ++x) {
            finer.grid.set({x, y}, map.grid.at({x / 3, y / 3}));
        }
    }
    return finer;
}

} // namespace

class TightStringTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatTheSolverDoes() {
        Audited lesson("23-a-tight-string");
        const Map map = lesson.map();
        const Result best = solve(map, {.algorithm = "visibility"});
        lesson.says("here it pays %", lesson.run().cost);
        lesson.says("and it costs %", *shortestLength(map, Moves::Diagonal));
        lesson.claims("The dashed line", spotsWith(viewOf(map, lesson.pane(), finalStep),
                                                   Role::Shortest) == best.line());
        lesson.turn();
        lesson.says("only the % outer corners", spotsWith(lesson.view(), Role::Node).size());
        lesson.says("That leaves % links", spotsWith(lesson.view(), Role::Link).size() / 2);
        lesson.turn();
        lesson.says("Theta* expands % cells", lesson.run(0).expanded);
        lesson.rightChoiceIs(double(best.expanded));
        lesson.says("It expands %", best.expanded);
        lesson.claims("just as little",
                      solve(tripled(map), lesson.pane(1)).expanded <= best.expanded);
        lesson.turn();
        lesson.says("falls from % to %", best.cost, lesson.runWanted().cost);
        lesson.claims("No path at any angle is shorter",
                      near(lesson.runWanted().cost, *shortestLength(map, Moves::Squeeze)));
    }
};

PATHLIGHT_SUITE(TightStringTest)
#include "tight_string_test.moc"
