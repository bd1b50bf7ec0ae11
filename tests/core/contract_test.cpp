// Holds every point-to-point algorithm of the catalog to its promise, under every option it takes.
#include "core/engine/heuristic.h"
#include "core/prepare/line_of_sight.h"
#include "core/trace/playhead.h"
#include "core/trace/recording.h"
#include "tests/core/helpers.h"
#include "tests/support/any_angle.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"
#include "tests/support/textbook.h"

#include <QTest>

#include <cmath>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Wider than one word of a jump's scan, with a few short walls and patches of weight.
Grid nearlyOpenGrid(Random& random) {
    Grid grid(1 + random.below(200), 1 + random.below(200));
    const bool weighted = random.chance(0.5);
    for (int stroke = random.below(30); stroke > 0; --stroke) {
        const Weight weight = weighted && random.chance(0.5) ? 3 : wall;
        const Point step = offsets[random.below(directionCount)];
        Point at = anyPoint(random, grid);
        for (int left = random.below(40); left > 0 && grid.contains(at); --left, at = at + step) {
            grid.set(at, weight);
        }
    }
    return grid;
}

// Whether a segment keeps out of walls and forbidden corners, by trying every cell near it.
bool isClear(const Grid& grid, Moves moves, Point a, Point b) {
    const Point gap = b - a;
    const auto sideOf = [&](int x2, int y2) {
        return gap.x * (y2 - 2 * a.y) - gap.y * (x2 - 2 * a.x);
    };
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
        for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
            if (std::abs(sideOf(2 * x, 2 * y)) < std::abs(gap.x) + std::abs(gap.y) &&
                !grid.isOpen({x, y})) {
                return false;
            }
            const Point next{x + (gap.x > 0 ? 1 : -1), y + (gap.y > 0 ? 1 : -1)};
            const bool throughCorner = x != b.x && y != b.y && sideOf(x + next.x, y + next.y) == 0;
            if (throughCorner && !stepCost(grid, std::max(moves, Moves::Diagonal), {x, y}, next)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromise_data() { addEverySearch(); }
    void keepsItsPromise() {
        QFETCH(QString, name);
        QFETCH(bool, bidirectional);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        const int maps = mapCount(1000);
        for (int seed = 0; seed < maps; ++seed) {
            Random random(seed);
            Map map = randomMap(random, seed % 50 == 0 && !algorithm.isSlow ? 90 : 18);
            Options options = randomOptions(random, algorithm, bidirectional);
            if (refuses(map.grid, options)) {
                QVERIFY_THROWS_EXCEPTION(Refusal, solve(map, options));
                QVERIFY(!refuses(map.grid, {algorithm.needs.otherwise, options.moves}));
                suit(map.grid, options);
            }
            const QByteArray where = placeOf(seed, map);
            const Result result = solve(map, options);
            const std::optional<double> least = leastCost(map, options.moves);
            QVERIFY2(result.status == (least ? Status::Found : Status::NoPath), where);
            if (!least) {
                QVERIFY2(result.path.empty() && !result.optimal, where);
                continue;
            }
            QVERIFY2(std::ranges::count(map.markers.starts, result.path.front()) == 1, where);
            QVERIFY2(std::ranges::count(map.markers.ends, result.path.back()) == 1, where);
            if (algorithm.isExact) {
                checkShortestAtAnyAngle(map, options, result, *least, where);
                continue;
            }
            if (algorithm.promise == Promise::AnyAngle) {
                checkAnyAngle(map, options, result, where);
                continue;
            }
            QVERIFY2(near(walkCost(map.grid, options.moves, result.path).value_or(-1), result.cost),
                     where);
            QVERIFY2(!result.optimal || near(result.cost, *least), where);
            if (algorithm.promise == Promise::LeastCost && !options.hasOwnHeuristic() &&
                (options.heuristic == Heuristic::Auto ||
                 options.heuristic == Heuristic::Landmarks) &&
                options.heuristicWeight <= 1) {
                QVERIFY2(result.optimal, where);
            }
            if (algorithm.promise == Promise::FewestSteps) {
                QVERIFY2(double(result.steps()) == leastCost(map, options.moves, true), where);
            }
        }
    }

    void followsTheTextbook_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"astar", "dijkstra", "best-first", "bfs", "dfs"}) {
            QTest::newRow(name) << name;
        }
    }
    void followsTheTextbook() {
        QFETCH(QString, name);
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 12);
            Options options = randomOptions(random, findAlgorithm(name.toStdString()), false);
            // The textbook knows the plain distances.
            if (options.heuristic == Heuristic::Auto || options.heuristic == Heuristic::Landmarks) {
                options.heuristic = tightestFor(options.moves);
            }
            const QByteArray where = placeOf(seed, map);
            const Recording recording = record(map, options);
            Playhead playhead(recording.trace);
            Textbook textbook(map, options);
            std::int64_t step = 0;
            do {
                playhead.seekStep(step++);
                QVERIFY2(playhead.openList() == textbook.openList(), where);
                for (int i = 0; i < int(map.grid.cellCount()); ++i) {
                    const Point point{i % map.grid.width(), i / map.grid.width()};
                    QCOMPARE(playhead.state(point) != CellState::Unseen,
                             textbook.nodes().contains(point));
                }
                for (const auto& [point, node] : textbook.nodes()) {
                    QVERIFY2(playhead.parent(point) == node.parent, where);
                    QVERIFY2(near(toReal(playhead.g(point)), node.g), where);
                    QVERIFY2(std::abs(toReal(playhead.h(point)) - textbook.h(point)) < 2e-4, where);
                }
            } while (textbook.step());
            QCOMPARE(recording.result.expanded, step - 1);
        }
    }

    void oneSolverAnswersManyQueries() {
        // More than 255 searches, so that the search number wraps round.
        Random random(7);
        Map map = mapOf("....3.#...|.##.3...#.|..#.###...|9.........");
        Solver solver(map.grid);
        for (int query = 0; query < 3000; ++query) {
            map.markers = {
                {{random.below(10), random.below(4)}}, {{random.below(10), random.below(4)}}, {}};
            const Options options{.algorithm = std::array{"astar", "jps", "idastar"}[query % 3],
                                  .moves = allMoves[random.below(4)]};
            if (map.grid.isOpen(map.markers.starts[0]) && map.grid.isOpen(map.markers.ends[0])) {
                QVERIFY(
                    near(solver.solve(map.markers, options).cost, *leastCost(map, options.moves)));
            }
        }
    }

    void aStoppedRunIsNotNoPath_data() { addEverySearch(); }
    void aStoppedRunIsNotNoPath() {
        QFETCH(QString, name);
        QFETCH(bool, bidirectional);
        // A winding corridor, which no algorithm gets through in a few expansions.
        Map map{Grid(3, 2001), {{{0, 0}}, {{0, 2000}}, {}}};
        for (int y = 1; y < 2000; y += 2) {
            map.grid.write({y / 2 % 2, y}, std::array{wall, wall});
        }
        const Result result = solve(
            map, {.algorithm = name.toStdString(), .bidirectional = bidirectional, .timeLimit = 0});
        QCOMPARE(result.status, Status::Stopped);
        QVERIFY(result.cutShort && result.path.empty());
    }

    void aSolverGoesOnAfterAStop() {
        // The stops come while the tables are half built.
        Map map{Grid(20, 300), {{{0, 0}}, {{19, 299}}, {}}};
        map.grid.write({0, 200}, std::vector(19, wall));
        map.grid.set({19, 250}, 9);
        Solver solver(map.grid);
        for (const char* name : {"canonical-astar", "jps"}) {
            QCOMPARE(solver.solve(map.markers, {.algorithm = name, .timeLimit = 0}).status,
                     Status::Stopped);
            QVERIFY(near(solver.solve(map.markers, {.algorithm = name}).cost,
                         *leastCost(map, Moves::Diagonal)));
        }
    }

    void jumpsCrossWideOpenMaps() {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Grid grid = nearlyOpenGrid(random);
            const Markers markers{{anyPoint(random, grid)}, {anyPoint(random, grid)}, {}};
            const Moves moves = allMoves[random.below(4)];
            if (grid.isOpen(markers.starts[0]) && grid.isOpen(markers.ends[0])) {
                Solver solver(grid);
                QVERIFY(near(solver.solve(markers, {.algorithm = "jps", .moves = moves}).cost,
                             solver.solve(markers, {.moves = moves}).cost));
            }
        }
    }

    void aClearanceChangesNoLineOfSight() {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Terrain terrain(nearlyOpenGrid(random));
            const Moves moves = allMoves[random.below(4)];
            const Clearance clearance(terrain);
            for (int line = 0; line < 200; ++line) {
                const Point from = anyPoint(random, terrain.grid());
                const Point to = anyPoint(random, terrain.grid());
                QVERIFY(segmentCost(terrain, moves, from, to, &clearance) ==
                        segmentCost(terrain, moves, from, to));
            }
        }
    }

    void estimatesReachAcrossTheLargestMap() {
        const std::array ends{Point{maxSide - 1, maxSide - 1}, Point{maxSide - 2, maxSide - 1}};
        const Estimate manhattan(Layout(maxSide, 1), Heuristic::Manhattan, ends);
        QCOMPARE(manhattan(Point{0, 0}), (2 * maxSide - 3) * straightCost);
    }

    void longHeavyPathsKeepTheirCost() {
        const Map map{Grid(maxSide, 2, maxWeight), {{{0, 0}}, {{maxSide - 1, 1}}, {}}};
        const double least = 255 * (maxSide - 2 + std::sqrt(2.0));
        for (const char* name : {"astar", "dijkstra", "jps", "canonical-astar"}) {
            const Recording recording = record(map, {.algorithm = name});
            QVERIFY(near(recording.result.cost, least));
            Playhead playhead(recording.trace);
            playhead.seekStep(recording.result.expanded);
            QVERIFY(near(toReal(playhead.g(map.markers.ends[0])), least));
            playhead.seekStep(1);
            QCOMPARE(playhead.g(Point{0, 0}), 0);
        }
    }

    void claimsOnlyWhatItGuarantees() {
        const Map map = mapOf("S...|...E");
        QVERIFY(!solve(map, {.heuristic = Heuristic::Manhattan}).optimal);
        QVERIFY(solve(map, {.moves = Moves::Straight, .heuristic = Heuristic::Manhattan}).optimal);
        QVERIFY(solve(map, {.heuristic = Heuristic::Manhattan, .heuristicWeight = 0.7}).optimal);
        QVERIFY(!solve(map, {.heuristicWeight = 1.00001}).optimal);
        QVERIFY(solve(map, {.heuristic = Heuristic::Zero, .heuristicWeight = 5}).optimal);
        QVERIFY(!solve(map, {.algorithm = "bfs"}).optimal);
        QVERIFY(solve(map, {.algorithm = "bfs", .moves = Moves::Straight}).optimal);
        QVERIFY(!solve(mapOf("S.2E"), {.algorithm = "bfs", .moves = Moves::Straight}).optimal);
    }

    void refusesBadQueries() {
        QVERIFY_THROWS_EXCEPTION(InputError, solve(mapOf("S*E")));
        QVERIFY_THROWS_EXCEPTION(InputError, solve(mapOf("S..")));
        QVERIFY_THROWS_EXCEPTION(InputError, solve(mapOf("S.E"), {.heuristicWeight = -1}));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 solve(mapOf("S.E"), {.heuristicWeight = std::nan("")}));
        QVERIFY_THROWS_EXCEPTION(InputError, solve({mapOf("#.").grid, {{{0, 0}}, {{1, 0}}, {}}}));
        QVERIFY_THROWS_EXCEPTION(InputError, solve({mapOf("..").grid, {{{0, 0}}, {{2, 0}}, {}}}));
    }

    void thetaChargesTheHeaviestCellOfEachColumn() {
        QVERIFY(near(solve(mapOf("S..|..E"), {.algorithm = "theta"}).cost, std::sqrt(5.0)));
        QVERIFY(near(solve(mapOf("S2.|.2E"), {.algorithm = "theta"}).cost, std::sqrt(5.0) * 1.5));
        QVERIFY(near(solve(mapOf("S..|.9E"), {.algorithm = "theta"}).cost, 1 + std::sqrt(2.0)));
    }

private:
    static void checkShortestAtAnyAngle(const Map& map, const Options& options,
                                        const Result& result, double alongGrid,
                                        const QByteArray& where) {
        const double weight = map.grid.costAt(result.path.front());
        const double length = lineLength(map.grid, options.moves, result.line()).value_or(-1);
        QVERIFY2(result.optimal && near(result.cost, weight * length), where);
        QVERIFY2(result.cost <= alongGrid * (1 + 1e-9), where);
        // The brute force is slow.
        QVERIFY2(map.grid.cellCount() > 200 || near(length, *shortestLength(map, options.moves)),
                 where);
    }

    static void checkAnyAngle(const Map& map, const Options& options, const Result& result,
                              const QByteArray& where) {
        double length = 0;
        for (std::size_t i = 1; i < result.path.size(); ++i) {
            QVERIFY2(isClear(map.grid, options.moves, result.path[i - 1], result.path[i]), where);
            const Point gap = result.path[i] - result.path[i - 1];
            length += std::hypot(gap.x, gap.y);
        }
        QVERIFY2(!result.optimal, where);
        QVERIFY2(Terrain(map.grid).weighted() ? result.cost >= length - 1e-9
                                              : near(result.cost, length),
                 where);
    }
};

PATHLIGHT_SUITE(ContractTest)
#include "contract_test.moc"
