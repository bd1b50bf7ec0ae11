// Holds every number and claim in resources/lessons against the real solver.
#include "core/trace/playhead.h"
#include "tests/io/lesson.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace pathlight;
using namespace pathlight::test;

namespace {

Map erased(const Map& map) {
    return {Grid(map.grid.width(), map.grid.height()), map.markers};
}

bool crossesWeights(const Map& map, const Result& result) {
    return std::ranges::any_of(result.path, [&](Point cell) { return map.grid.at(cell) > 1; });
}

// Each expansion's cell and key, in order.
std::vector<std::pair<Point, Cost>> expansions(const Map& map, const Options& options) {
    const auto [trace, result] = record(map, options);
    std::vector<std::pair<Point, Cost>> steps;
    for (Playhead playhead(trace); playhead.step() < result.expanded;) {
        playhead.seekStep(playhead.step() + 1);
        const Point cell = trace->layout().point(playhead.current()->node());
        steps.emplace_back(cell, playhead.key(cell));
    }
    return steps;
}

int rounds(const Map& map, const Options& options) {
    const auto [trace, result] = record(map, options);
    Playhead playhead(trace);
    playhead.seekStep(result.expanded);
    return int(playhead.noteCount());
}

double nearestFirstCost(Map map) {
    double total = 0;
    for (Point at = map.markers.starts[0];; std::erase(map.markers.stations, at)) {
        const auto costs = leastCosts(map.grid, Moves::Straight, {at});
        if (map.markers.stations.empty()) {
            return total + costs.at(map.markers.ends[0]);
        }
        at = std::ranges::min(map.markers.stations, {}, [&](Point cell) { return costs.at(cell); });
        total += costs.at(at);
    }
}

double factorial(std::size_t count) {
    return std::tgamma(double(count + 1));
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonHasItsPartsAndATest() {
        const QFileInfoList files = QDir(lessonFolder).entryInfoList({"*.md"});
        QVERIFY(files.size() >= 10);
        for (const QFileInfo& file : files) {
            const QString text = readText(file.filePath());
            QVERIFY(text.startsWith("# ") && text.contains("?**"));
            QVERIFY(text.mid(text.lastIndexOf("\n#")).startsWith("\n## Answer\n"));
            QVERIFY(readMap(lessonFolder + file.baseName() + ".pathlight").panes.size() >= 2);
            const QString slot = file.baseName().section('-', 1).replace('-', '_') + "()";
            QVERIFY2(metaObject()->indexOfSlot(qPrintable(slot)) >= 0, qPrintable(slot));
        }
    }

    void steps_or_cost() {
        Lesson lesson("01-steps-or-cost");
        const Map& map = lesson.map();
        const Result bfs = lesson.run(0);
        const Result dijkstra = lesson.run(1);
        lesson.says("marsh cell costs %, and entering any other cell costs %", map.grid.at({7, 4}),
                    map.grid.at({0, 0}));
        lesson.claims("Breadth-first search wades through", crossesWeights(map, bfs));
        lesson.says("takes % steps and pays %", bfs.steps(), bfs.cost);
        lesson.claims("It goes around", !crossesWeights(map, dijkstra));
        lesson.says("in % steps that cost %", dijkstra.steps(), dijkstra.cost);
        for (const int pane : {0, 1}) {
            lesson.says("both pay %", solve(erased(map), lesson.pane(pane)).cost);
        }
    }

    void what_a_heuristic_buys() {
        Lesson lesson("02-what-a-heuristic-buys");
        lesson.says("both paths cost %", lesson.run(0).cost);
        lesson.says("expands % cells. A* expands %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        for (const QString name : {"Zero", "Chebyshev", "Euclidean", "Octile"}) {
            const Result result = lesson.run(1, &Options::heuristic,
                                             heuristicNames.parse(name.toLower().toStdString()));
            lesson.says(name + " | %", result.expanded);
            lesson.says("both paths cost %", result.cost);
        }
        lesson.claims("A* is Dijkstra, step for step",
                      expansions(lesson.map(), lesson.pane(0)) ==
                          expansions(lesson.map(), {.heuristic = Heuristic::Zero}));
    }

    void greedy_in_a_trap() {
        Lesson lesson("03-greedy-in-a-trap");
        const Result greedy = lesson.run(0);
        const Result astar = lesson.run(1);
        const auto inTrap = [](const auto& step) {
            return step.first.x >= 5 && step.first.x <= 10 && std::abs(step.first.y - 5) <= 2;
        };
        lesson.claims("fills it", std::ranges::count_if(expansions(lesson.map(), lesson.pane(0)),
                                                        inTrap) == 6 * 5);
        lesson.says("fewer cells than A*, % against %", greedy.expanded, astar.expanded);
        lesson.claims("heads for the trap", greedy.path[2] == greedy.path[0] + Point{2, 0});
        lesson.says("costs % where the shortest costs %", greedy.cost, astar.cost);

        Map holed = lesson.map();
        holed.grid.set({11, 5}, 1);
        const Result straight = solve(holed, lesson.pane(0));
        lesson.says("only the % cells of its path", straight.expanded);
        lesson.says("only the % cells of its path", straight.path.size());
        lesson.claims("is the best", near(straight.cost, solve(holed).cost));
    }

    void overestimating() {
        Lesson lesson("04-overestimating");
        const Result plain = lesson.run(0);
        const Result heavy = lesson.run(1);
        const double weight = lesson.pane(1).heuristicWeight;
        lesson.says("Heuristic weight is %", weight);
        lesson.says("cells cost % to enter", lesson.map().grid.at({8, 5}));
        lesson.says("% cells expanded instead of %", heavy.expanded, plain.expanded);
        lesson.claims("climbs the hill", crossesWeights(lesson.map(), heavy));
        lesson.says("pays % instead of %", heavy.cost, plain.cost);
        lesson.claims("weight times the least cost", heavy.cost <= weight * plain.cost);

        constexpr double lower = 2;
        const Result milder = lesson.run(1, &Options::heuristicWeight, lower);
        lesson.says("Heuristic weight to %", lower);
        lesson.says("At a weight of % it expands % cells", lower, milder.expanded);
        lesson.claims("happens to find a shortest path", near(milder.cost, plain.cost));
        lesson.claims("Only the plain run can be sure", plain.optimal && !milder.optimal);
    }

    void ties() {
        Lesson lesson("05-ties");
        const Point span =
            lesson.map().markers.ends[0] - lesson.map().markers.starts[0] + Point{1, 1};
        for (const auto& [cell, f] : expansions(lesson.map(), lesson.pane(0))) {
            lesson.says("all % have f = %", span.x * span.y, toReal(f));
        }
        lesson.claims("Oldest first expands all of them",
                      lesson.run(0).expanded == span.x * span.y);
        lesson.says("same path, and expands %", lesson.run(1).expanded);
        lesson.says("also expands %", lesson.run(0, &Options::ties, Ties::LowestH).expanded);
        for (const Ties ties : {Ties::Newest, Ties::Oldest, Ties::LowestH}) {
            lesson.says("costs % under every rule", lesson.run(0, &Options::ties, ties).cost);
        }
    }

    void corners() {
        Lesson lesson("06-corners");
        const auto obeys = [&](int pane, Moves moves) {
            return walkCost(lesson.map().grid, moves, lesson.run(pane).path).has_value();
        };
        lesson.claims("Only the third slips through",
                      !obeys(2, Moves::CutCorners) && obeys(1, Moves::CutCorners));
        lesson.claims("brushing the wall's corner", !obeys(1, Moves::Diagonal));
        lesson.claims("keeps clear of it", obeys(0, Moves::Diagonal));
        lesson.says("at a cost of %", lesson.run(2).cost);
        lesson.says("corner, for %", lesson.run(1).cost);
        lesson.says("clear of it, for %", lesson.run(0).cost);
        lesson.says("the cost is %", lesson.run(0, &Options::moves, Moves::Straight).cost);
        for (const int pane : {0, 1, 2}) {
            lesson.claims("the shortest under its own rule", lesson.run(pane).optimal);
        }
    }

    void meeting_in_the_middle() {
        Lesson lesson("07-meeting-in-the-middle");
        const Result one = lesson.run(0);
        const Result both = lesson.run(1);
        lesson.says("About %", std::round(100 - 100.0 * both.expanded / one.expanded));
        lesson.says("% cells instead of %", both.expanded, one.expanded);
        lesson.says("same cost of %", one.cost);
        lesson.says("same cost of %", both.cost);
        lesson.says("% cells one way, and % both ways",
                    lesson.run(0, &Options::algorithm, "astar").expanded,
                    lesson.run(1, &Options::algorithm, "astar").expanded);
    }

    void iterative_deepening() {
        Lesson lesson("08-iterative-deepening");
        for (const int pane : {0, 1, 2}) {
            lesson.says("a path of % steps", lesson.run(pane).steps());
        }
        lesson.says("search expands % cells", lesson.run(0).expanded);
        lesson.says("% expansions in % rounds", lesson.run(1).expanded,
                    rounds(lesson.map(), lesson.pane(1)));
        lesson.says("% rounds and % expansions", rounds(lesson.map(), lesson.pane(2)),
                    lesson.run(2).expanded);
        lesson.says("wanders for % steps", lesson.run(1, &Options::algorithm, "dfs").steps());
    }

    void from_astar_to_jps() {
        Lesson lesson("09-from-astar-to-jps");
        const Map& map = lesson.map();
        for (const int pane : {0, 1, 2}) {
            lesson.says("All the paths cost %", lesson.run(pane).cost);
        }
        lesson.says("A* expands % cells and canonical A* %", lesson.run(0).expanded,
                    lesson.run(1).expanded);
        const auto belowTheEnd = [&](int pane) {
            const auto steps = expansions(map, lesson.pane(pane));
            std::map<Point, Cost> keys(steps.begin(), steps.end());
            std::erase_if(keys,
                          [&](const auto& step) { return step.second == steps.back().second; });
            return keys;
        };
        lesson.claims("differ only in cells whose f ties", belowTheEnd(0) == belowTheEnd(1));
        lesson.says("expands just %", lesson.run(2).expanded);
        for (const auto& step : expansions(map, lesson.pane(2))) {
            const auto isWall = [&](Point offset) {
                return map.grid.contains(step.first + offset) &&
                       !map.grid.isOpen(step.first + offset);
            };
            lesson.claims("the start, the end, and cells at the corners of walls",
                          std::ranges::count(map.markers.all(), step.first) == 1 ||
                              std::ranges::count_if(offsets, isWall) == 1);
        }
    }

    void any_angle() {
        Lesson lesson("10-any-angle");
        const Result theta = lesson.run(1);
        lesson.says("It costs %", lesson.run(0).cost);
        lesson.says("joins % straight lines, which cost %", theta.steps(), theta.cost);
        const Result line = solve(erased(lesson.map()), lesson.pane(1));
        lesson.claims("a single line", line.steps() == 1);
        lesson.says("length %, while A* still pays %", line.cost, solve(erased(lesson.map())).cost);
        lesson.claims("makes no promise", !theta.optimal);
    }

    void tours() {
        Lesson lesson("11-tours");
        const std::vector<Point>& stations = lesson.map().markers.stations;
        const Result best = lesson.run(0);
        lesson.says("visit % stations", stations.size());
        lesson.says("the nearest costs %", nearestFirstCost(lesson.map()));
        lesson.claims("The best route goes there first",
                      best.optimal &&
                          best.stations[0] == std::ranges::min(stations, {}, &Point::x));
        lesson.says("first, and costs %", best.cost);
        lesson.says("round trip costs %", lesson.run(1).cost);
        lesson.says("only % orders here, but % stations have %", factorial(stations.size()), 10,
                    factorial(10));
    }

    void limited_fuel() {
        Lesson lesson("12-limited-fuel");
        const Result greedy = lesson.run(0);
        const Result exact = lesson.run(1);
        lesson.says("reaches %, and the exact one %", greedy.stations.size(),
                    exact.stations.size());
        lesson.claims("the best route there is", exact.optimal);
        lesson.claims("likes the lone station", greedy.stations.at(0) == Point{12, 7});
        lesson.says("That route costs %", greedy.cost);

        constexpr double more = 26;
        constexpr double less = 11;
        lesson.says("to % in both panes, and then to %", more, less);
        for (const int pane : {0, 1}) {
            lesson.says("fuel for a cost of %", lesson.pane(pane).maxCost);
            lesson.says("With % both reach all %", more,
                        lesson.run(pane, &Options::maxCost, more).stations.size());
            lesson.says("With % neither has a route, since the end alone costs %", less,
                        lesson.run(pane, &Options::maxCost, less).costNeeded.value());
        }
    }
};

PATHLIGHT_SUITE(LessonsTest)
#include "lessons_test.moc"
