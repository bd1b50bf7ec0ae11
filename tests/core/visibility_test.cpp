// Holds `visibility`, and each of its three methods, against a brute force.
#include "core/map/generate.h"
#include "core/prepare/visibility_tables.h"
#include "core/search/run_view.h"
#include "core/study/bench.h"
#include "core/study/compare.h"
#include "core/study/counterexample.h"
#include "tests/core/helpers.h"
#include "tests/support/any_angle.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// The brute force is slow, so these counts keep their ratio to the contract's 1,000 maps.
int scaledCount(int usual) {
    return usual * mapCount(1000) / 1000;
}

// Single walls, and short strokes that put many corners in one line.
Map wallMap(Random& random, int least, int most, double density) {
    Map map{Grid(random.between(least, most), random.between(least, most)), {}};
    const int longest = random.chance(0.5) ? 1 : 5;
    for (int walls = int(density * double(map.grid.cellCount() - 1)); walls > 0;) {
        Point at = openCell(random, map.grid);
        const Point step = offsets[random.below(directionCount)];
        for (int left = random.between(1, longest); left > 0 && walls > 0 && map.grid.isOpen(at);
             --left, --walls, at = at + step) {
            map.grid.set(at, wall);
        }
    }
    for (std::vector<Point>* cells : {&map.markers.starts, &map.markers.ends}) {
        for (int count = random.chance(0.7) ? 1 : 3; count > 0; --count) {
            cells->push_back(openCell(random, map.grid));
        }
    }
    return map;
}

Moves eitherRule(Random& random) {
    return random.chance(0.5) ? Moves::Squeeze : allMoves[random.below(3)];
}

Result visibility(const Map& map, Moves moves = Moves::Diagonal) {
    return solve(map, {.algorithm = "visibility", .moves = moves});
}

void checkAgainstBruteForce(const Map& map, Moves moves, const Result& result,
                            const QByteArray& where) {
    const std::optional<double> least = shortestLength(map, moves);
    QVERIFY2(result.status == (least ? Status::Found : Status::NoPath), where);
    if (!least) {
        return;
    }
    const std::vector<Spot> line = result.line();
    QVERIFY2(result.optimal && std::abs(result.cost - *least) < 1e-9, where);
    QVERIFY2(near(lineLength(map.grid, moves, line).value_or(-1), result.cost), where);
    QVERIFY2(std::ranges::count(map.markers.starts, line.front()) > 0, where);
    QVERIFY2(std::ranges::count(map.markers.ends, line.back()) > 0, where);
    QCOMPARE(result.path.size(), line.size());
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const auto [x, y] = line[i];
        QVERIFY2((x - line[i - 1].x) * (line[i + 1].y - y) !=
                     (y - line[i - 1].y) * (line[i + 1].x - x),
                 where);
        const Spot cell = result.path[i];
        QVERIFY2(map.grid.isOpen(result.path[i]) && std::abs(cell.x - x) == 0.5 &&
                     std::abs(cell.y - y) == 0.5,
                 where);
    }
}

std::size_t spotsWith(const RunView& view, Role role) {
    std::size_t count = 0;
    for (const Shape* shape : view.shapes()) {
        count += shape->role == role ? shape->spots.size() : 0;
    }
    return count;
}

} // namespace

class VisibilityTest : public QObject {
    Q_OBJECT

private slots:
    void turnsAtTheCornersOfWalls() {
        const Result result = visibility(mapOf("S#E|..."));
        QCOMPARE(result.line(), (std::vector<Spot>{{0, 0}, {0.5, 0.5}, {1.5, 0.5}, {2, 0}}));
        QVERIFY(near(result.cost, 1 + std::numbers::sqrt2));
    }

    void squeezesOnlyIfItMay() {
        for (const char* rows : {"S#|#E", "S.#..|..#..|##..E"}) {
            for (const Moves moves : allMoves) {
                QCOMPARE(visibility(mapOf(rows), moves).found(), moves == Moves::Squeeze);
            }
        }
        QVERIFY(!visibility(mapOf("S#.|.#E"), Moves::Squeeze).found()); // nor along a seam
    }

    void takesEvenGroundOnly() {
        const Map heavy{Grid(5, 4, 7), {{{0, 0}}, {{4, 3}}}};
        QVERIFY(near(visibility(heavy).cost, 35));
        QVERIFY_THROWS_EXCEPTION(Refusal, visibility(mapOf("S2E")));
    }

    void aSearchAgreesWithBruteForce() {
        for (int seed = 0; seed < scaledCount(1500) && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const Map map = wallMap(random, 1, 12, 0.45 * random.fraction());
            const Moves moves = eitherRule(random);
            checkAgainstBruteForce(map, moves, visibility(map, moves), placeOf(seed, map));
        }
    }

    void labelsAgreeWithBruteForce() {
        int labelled = 0;
        for (int seed = 0; seed < scaledCount(12) && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            Map map = wallMap(random, 26, 32, 0.15 + 0.2 * random.fraction());
            const Options options{.algorithm = "visibility", .moves = eitherRule(random)};
            Solver solver(map.grid);
            for (int query = 0; query < 4; ++query) {
                map.markers.starts.front() = openCell(random, map.grid);
                const Result result = solver.solve(map.markers, options);
                checkAgainstBruteForce(map, options.moves, result, placeOf(seed, map));
                labelled += int(result.expanded == 0 && result.steps() > 1);
            }
        }
        QVERIFY(labelled > scaledCount(12));
    }

    // On more maps than the brute force has time for at the size that gets labels by itself.
    void labelsAgreeWithASearch() {
        for (int seed = 0; seed < scaledCount(100); ++seed) {
            Random random(seed);
            const Map map = wallMap(random, 6, 16, 0.05 + 0.35 * random.fraction());
            const Options options{.algorithm = "visibility", .moves = eitherRule(random)};
            Solver solver(map.grid);
            VisibilityTables tables(*solver.terrain(), options.moves == Moves::Squeeze);
            QVERIFY(tables.prepare(Deadline()));
            if (tables.sights.cornerCount() == 0) {
                continue;
            }
            QVERIFY(tables.labels.empty() && tables.labels.make(Deadline()));
            TautLabels::Scratch scratch;
            for (int query = 0; query < 300; ++query) { // the scratch wraps round
                const std::array cells{openCell(random, map.grid), openCell(random, map.grid)};
                std::array<std::vector<Sighting>, 2> seen;
                tables.graph.addSightings(cells[0], seen[0]);
                tables.graph.addSightings(cells[1], seen[1]);
                const auto meeting = tables.labels.meet(seen[0], seen[1], scratch);
                const Result searched = solver.solve({{cells[0]}, {cells[1]}}, options);
                if (searched.steps() == 1 || cells[0] == cells[1]) {
                    continue;
                }
                QVERIFY2(meeting.has_value() == searched.found(), placeOf(seed, map));
                if (meeting) {
                    std::vector<Spot> line{cells[0]};
                    for (const TurnId turn : meeting->turns) {
                        line.push_back(spotOf(tables.sights.at(turn)));
                    }
                    line.emplace_back(cells[1]);
                    QVERIFY2(
                        near(lineLength(map.grid, options.moves, line).value_or(-1), searched.cost),
                        placeOf(seed, map));
                }
            }
        }
    }

    void linksThatAreLookedForAreThoseThatWouldBeStored() {
        for (int seed = 0; seed < scaledCount(100); ++seed) {
            Random random(seed);
            const Map map = wallMap(random, 4, 20, 0.3 * random.fraction());
            const Terrain terrain(map.grid);
            VisibilityTables tables(terrain, random.chance(0.5));
            QVERIFY(tables.prepare(Deadline()) && tables.graph.isStored());
            const TautGraph unstored(tables.sights, Ruler(terrain));
            for (TurnId turn = 0; turn < tables.sights.turnCount(); ++turn) {
                const Point ahead = tables.sights.heading(turn);
                const Point in{ahead.x * 2 * random.below(4), ahead.y * 2 * random.below(4)};
                const auto linksOf = [&](const TautGraph& graph) {
                    std::multiset<std::pair<TurnId, Cost>> links;
                    graph.forEachLink(
                        turn, in == Point() ? ahead : in,
                        [&](TurnId next, Cost length) { links.emplace(next, length); });
                    return links;
                };
                QVERIFY2(linksOf(unstored) == linksOf(tables.graph), placeOf(seed, map));
            }
        }
    }

    void aMapWithTooManyLinksIsStillSearched() {
        // Posts that stand far apart see thousands of others.
        Random random(1);
        Map map{Grid(1500, 1500), {{{0, 0}}, {{1499, 1490}}}};
        for (int post = 0; post < 4000; ++post) {
            map.grid.set({random.between(1, 1498), random.between(1, 1498)}, wall);
        }
        Solver solver(map.grid);
        const Result result = solver.solve(map.markers, {.algorithm = "visibility"});
        QVERIFY(!solver.terrain()->table<VisibilityTables>(Deadline(), false)->graph.isStored());
        QVERIFY(
            near(lineLength(map.grid, Moves::Diagonal, result.line()).value_or(-1), result.cost));
        QVERIFY(result.cost <= solver.solve(map.markers, {.algorithm = "theta"}).cost);
    }

    void reachesAcrossTheLongestMap() {
        for (const bool upright : {false, true}) {
            const auto at = [&](int along, int across) {
                return upright ? Point{across, along} : Point{along, across};
            };
            const Point size = at(maxSide, 3);
            Map map{Grid(size.x, size.y), {{at(0, 0)}, {at(maxSide - 1, 0)}}};
            for (const Point cell : {at(1, 0), at(maxSide - 2, 0), at(maxSide - 2, 1)}) {
                map.grid.set(cell, wall);
            }
            const double length = std::sqrt(0.5) + std::hypot(maxSide - 3, 1) + 1 + std::sqrt(2.5);
            QVERIFY(std::abs(visibility(map).cost - length) < 1e-9);
        }
    }

    void otherAnyAnglePathsAreHeldAgainstIt() {
        const Map map = mapOf("S#E|...");
        const double gap = 4 - (1 + std::numbers::sqrt2);
        for (const Options& options : {Options{"theta"}, {.smooth = true}}) {
            const std::vector<CompareRow> rows = compare(map, {{"visibility"}, options, {"astar"}});
            QVERIFY(rows[0].anyAngleGap == 0.0 && near(-*rows[0].gap, gap));
            QVERIFY(near(*rows[1].anyAngleGap, gap) && rows[1].gap == 0.0);
            QVERIFY(!rows[2].anyAngleGap && rows[2].gap == 0.0);
            QVERIFY(near(*bench(map.grid, {{{0, 0}, {2, 0}, 4}}, options)->meanAnyAngleGap, gap));

            RunView view(outputOf(map, options));
            view.seek(view.lastStep());
            QCOMPARE(view.caption().figures.at(1), "1.59 above the shortest at any angle");
            QCOMPARE(spotsWith(view, Role::Shortest), 4U);

            const Map mixed = mapOf("S#E|.2.");
            QVERIFY(!compare(mixed, {options}).at(0).anyAngleGap);
            QVERIFY(outputOf(mixed, options).error.empty());
        }
    }

    void benchCallsAPathAboveTheGridsWrong() {
        const Grid grid(3, 1);
        const Options options{"visibility"};
        const BenchRow row = *bench(grid, {{{0, 0}, {2, 0}, 2}, {{0, 0}, {2, 0}, 1.5}}, options);
        QCOMPARE(row.wrong.size(), 1U);
        QVERIFY(describe(row.wrong[0], options).ends_with("should cost at most 1.5"));
    }

    void aCounterexampleShowsThetaMissingIt() {
        const Counterexample example = findCounterexample({"theta"});
        QCOMPARE(example.reference.algorithm, "visibility");
        QVERIFY(near(example.best.cost, *shortestLength(example.map, Moves::Diagonal)));
        QVERIFY(example.missed.cost > example.best.cost + 0.001);
        QCOMPARE(findCounterexample({"visibility"}).outcome, Counterexample::Outcome::Impossible);
    }

    void showsTheValuesThatItSearchedBy() {
        Map map = mapOf("S..#....|.#.#.##.|.#...#.E");
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 8; ++x) {
                map.grid.set({x, y}, map.grid.isOpen({x, y}) ? 3 : wall);
            }
        }
        RunView view(outputOf(map, {.algorithm = "visibility"}));
        const Result& result = *view.output().result;
        QCOMPARE(view.lastStep(), view.leadIn() + result.expanded);
        view.seek(1);
        QCOMPARE(view.note().phase, Phase::Prepare);
        QCOMPARE(spotsWith(view, Role::Node), 7U);
        for (std::int64_t step = view.leadIn(); step + 1 < view.lastStep(); ++step) {
            view.seek(step);
            const RunView::Node next = view.openList(1).at(0);
            QVERIFY(std::abs(next.values[1] - 3 * std::hypot(7 - next.spot.x, 2 - next.spot.y)) <
                    1e-5);
            view.seek(step + 1);
            QVERIFY(view.note().sentence.starts_with("Took " + nameOf(next.spot)));
        }
        view.seek(view.lastStep());
        QVERIFY(near(view.node({7, 2}).values[0], result.cost));
        QVERIFY(std::abs(view.samples().back().values[1] - result.cost) < 1e-4);
        QCOMPARE(view.caption().verdict, "Shortest at any angle");
        QCOMPARE(view.note().shapes.back().spots, result.line());
    }

    void showsTheHubThatItWentBy() {
        const Map map = generate({Grid(60, 60), {{{0, 0}}, {{59, 59}}}}, {"random"});
        RunView view(outputOf(map, {.algorithm = "visibility"}));
        view.seek(view.lastStep());
        const Result& result = *view.result();
        QVERIFY(result.found() && result.expanded == 0 && view.line());
        QCOMPARE(result.line(), visibility(map).line());
        QVERIFY(spotsWith(view, Role::Hub) > 1);
        QCOMPARE(spotsWith(view, Role::Meeting), 1U);
    }
};

PATHLIGHT_SUITE(VisibilityTest)
#include "visibility_test.moc"
