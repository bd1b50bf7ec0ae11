// Sizes, nearest cells and smoothing, for every algorithm, against plain and slow answers.
#include "core/prepare/ground.h"
#include "core/prepare/line_of_sight.h"
#include "core/search/run_view.h"
#include "core/study/compare.h"
#include "core/study/field.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

bool standsAt(const Grid& grid, const Options& options, Point cell) {
    const double x = cell.x + 0.5;
    const double y = cell.y + 0.5;
    if (std::min({x, y, grid.width() - x, grid.height() - y}) < options.radius ||
        !grid.contains(cell + Point{options.size - 1, options.size - 1})) {
        return false;
    }
    for (int top = 0; top < grid.height(); ++top) {
        for (int left = 0; left < grid.width(); ++left) {
            const Point gap = Point{left, top} - cell;
            const bool covers =
                std::min(gap.x, gap.y) >= 0 && std::max(gap.x, gap.y) < options.size;
            if (grid.at({left, top}) == wall &&
                (covers || std::hypot(x - std::clamp<double>(x, left, left + 1),
                                      y - std::clamp<double>(y, top, top + 1)) < options.radius)) {
                return false;
            }
        }
    }
    return true;
}

Grid groundByHand(const Grid& grid, const Options& options) {
    Grid ground = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            ground.set({x, y}, standsAt(grid, options, {x, y}) ? grid.at({x, y}) : wall);
        }
    }
    return ground;
}

void giveBody(Options& options, Random& random, int largest) {
    if (random.chance(0.4)) {
        options.size = random.between(1, largest);
    } else {
        options.radius =
            random.chance(0.5) ? random.below(largest + 1) / 2.0 : random.fraction() * largest / 2;
    }
}

// With few walls, or a large agent would fit nowhere, and perhaps a fence.
Grid roomyGrid(Random& random, int largestSide) {
    Grid grid(random.between(1, largestSide), random.between(1, largestSide));
    for (int i = random.below(10); i > 0; --i) {
        grid.set(anyPoint(random, grid), wall);
    }
    for (int i = random.chance(0.3) ? 30 : 0; i > 0; --i) {
        grid.set(anyPoint(random, grid), Weight(random.between(1, 5)));
    }
    const int fence = random.below(2 * grid.width());
    for (int y = random.chance(0.5) ? 0 : 4; fence < grid.width() && y < grid.height(); ++y) {
        grid.set({fence, y}, wall);
    }
    return grid;
}

// The markers are where the agent fits.
struct Case {
    Options options;
    Map map;
    Map ground;
};

Case randomCase(Random& random, const Algorithm& algorithm) {
    while (true) {
        Options options{.algorithm = algorithm.name, .moves = allMoves[random.below(4)]};
        options.bidirectional = algorithm.takes(setting::bidirectional) && random.chance(0.3);
        giveBody(options, random, 3);
        const Grid grid = roomyGrid(random, algorithm.isSlow ? 9 : 16);
        const Grid ground = groundByHand(grid, options);
        const auto some = [&](int count) {
            std::vector<Point> cells;
            for (int i = 0; i < 20 && std::ssize(cells) < count; ++i) {
                if (const Point cell = anyPoint(random, grid); ground.isOpen(cell)) {
                    cells.push_back(cell);
                }
            }
            return cells;
        };
        const Markers markers{some(random.between(1, 2)), some(random.between(1, 2)),
                              some(algorithm.visitsStations ? 4 : 0)};
        if (markers.starts.empty() || markers.ends.empty()) {
            continue;
        }
        try {
            solve({ground, markers}, {options.algorithm, options.moves});
            solve({grid, markers}, {options.algorithm, options.moves});
            return {options, {grid, markers}, {ground, markers}};
        } catch (const InputError&) {
            continue; // it does not take such a map, whatever the agent
        }
    }
}

void addAlgorithmsThatTake(const Setting& setting) {
    QTest::addColumn<QString>("name");
    for (const Algorithm& algorithm : catalog()) {
        if (algorithm.takes(setting)) {
            QTest::newRow(algorithm.name.c_str()) << QString::fromStdString(algorithm.name);
        }
    }
}

std::string refusalOf(const Map& map, const Options& options) {
    try {
        solve(map, options);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

std::vector<Spot> spotsOf(const RunView& run, Role role) {
    std::vector<Spot> spots;
    for (const Shape* shape : run.shapes()) {
        if (shape->role == role) {
            spots.insert(spots.end(), shape->spots.begin(), shape->spots.end());
        }
    }
    return spots;
}

// A door of one cell lies on the straight way, and one of two further off.
const char* const twoDoors = "S..#...|.....E.|...#...|...#...|.......|.......";

} // namespace

class AgentTest : public QObject {
    Q_OBJECT

private slots:
    void theGroundIsWhereTheAgentStands() {
        Random random(1);
        for (int i = 0; i < 3 * mapCount(150); ++i) {
            Options options;
            giveBody(options, random, i % 4 == 0 ? 24 : 6);
            const Body body(options);
            Grid grid = roomyGrid(random, 22);
            Grid ground = body.groundOf(grid);
            QVERIFY(ground == groundByHand(grid, options));

            const Point cell = anyPoint(random, grid);
            QCOMPARE(body.fits(grid, cell), ground.isOpen(cell));
            grid.set(cell, grid.isOpen(cell) && random.chance(0.8) ? wall : 3);
            body.refit(ground, grid, {cell, cell});
            QVERIFY(ground == body.groundOf(grid));
        }
    }

    void aRadiusThatJustTouchesFits() {
        const Grid grid(7, 7);
        QVERIFY(Body({.radius = std::nextafter(3.5, 4)}).fits(grid, {3, 3}));
        QVERIFY(!Body({.radius = 3.500001}).fits(grid, {3, 3}));
        QVERIFY(Body({.radius = 0.5}).isSmall() && !Body({.radius = 0.51}).isSmall());
    }

    void theGroundIsMadeOnceAndCanBeStopped() {
        const Terrain terrain(Grid(100, 100));
        const Body body({.radius = 2});
        QVERIFY(!groundFor(terrain, body, Deadline(0)));
        const auto ground = groundFor(terrain, body);
        QVERIFY(ground && ground == groundFor(terrain, Body({.radius = 1.99}), Deadline(0)));
    }

    void aSearchWithASizeIsThatOfItsGround_data() { addAlgorithmsThatTake(setting::radius); }
    void aSearchWithASizeIsThatOfItsGround() {
        QFETCH(const QString, name);
        Random random(2);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        for (int i = 0; i < mapCount(150); ++i) {
            const auto [options, map, ground] = randomCase(random, algorithm);
            Options plain = options;
            plain.radius = 0;
            plain.size = 1;
            const Result result = solve(map, options);
            const Result expected = solve(ground, plain);
            QVERIFY(result.status == expected.status && result.path == expected.path);
            QVERIFY(result.cost == expected.cost && result.optimal == expected.optimal);
            if (result.optimal && algorithm.promise == Promise::LeastCost &&
                !algorithm.visitsStations) {
                QVERIFY(near(result.cost, leastCost(ground, options.moves).value()));
            }
        }
    }

    void oneSolverServesManySizes() {
        Map map{Grid(40, 40), {{{2, 2}}, {{25, 2}}, {}}};
        for (int y = 0; y < 20; ++y) {
            map.grid.set({20, y}, wall);
        }
        Solver solver(map.grid);
        for (int i = 0; i < 24; ++i) {
            const Options options{.algorithm = "jps", .size = 1 + i % 12};
            QVERIFY(solver.solve(map.markers, options).path == solve(map, options).path);
        }
    }

    void anUpdatedSolverAgreesWithAFreshOne() {
        Random random(5);
        Map map{Grid(90, 70), {{{4, 4}}, {{80, 60}}, {}}};
        Solver solver(map.grid);
        for (int i = 0; i < 2 * mapCount(150); ++i) {
            const Point cell{random.between(10, 75), random.below(70)};
            map.grid.set(cell, random.chance(0.7) ? wall : random.between(1, 3));
            if (i % 100 == 99) {
                map.grid.set({0, 0}, 1.0 / (2 + i / 100 % 2 * 2)); // which changes the unit
            }
            solver.update(map.grid);
            const Options options{.algorithm = i % 2 == 0 ? "astar" : "jps",
                                  .radius = random.below(4) * 0.75,
                                  .size = 3,
                                  .nearest = random.chance(0.5)};
            const Result result = solver.solve(map.markers, options);
            const Result fresh = solve(map, options);
            QVERIFY(result.status == fresh.status && result.path == fresh.path &&
                    result.cost == fresh.cost);
        }
    }

    void aMarkerWhereItDoesNotFitIsNamed() {
        QCOMPARE(
            refusalOf(mapOf("S#..|..E.|...."), {.size = 2}),
            "an agent of size 2×2 does not fit at the start at 0,0, which is too near a wall or the map's edge");
        QCOMPARE(refusalOf(mapOf("S...E|....E"), {.size = 2}),
                 "an agent of size 2×2 does not fit at the end at 4,0, nor at 1 more");
        QVERIFY(refusalOf(mapOf("*....|.S.E.|....."), {.algorithm = "visit-all", .radius = 1.5})
                    .starts_with("an agent of radius 1.5 does not fit at the station at 0,0"));
        QCOMPARE(solve(mapOf("S..E.|.E..."), {.size = 2}).cost, 3.0);
    }

    void theShortestIsThatOfTheSameAgent() {
        const Map map = mapOf(twoDoors);
        const Options options{.algorithm = "best-first", .size = 2};
        const double least =
            leastCost({groundByHand(map.grid, options), map.markers}, options.moves).value();
        const std::vector<CompareRow> rows = compare(map, {{}, options}, {});
        QVERIFY(least > rows[0].result.cost + 1);
        QVERIFY(near(rows[1].result.cost - rows[1].gap.value(), least));
        QCOMPARE(finished(map, options).caption().verdict, "Shortest, by luck");
        const Field field =
            measureField(Overlay::Contours, Terrain(map.grid), map.markers, options).value();
        QVERIFY(std::abs(field.values[7 + 5] - least) < 1e-4);
    }

    void theNearestCellIsTheCheapestOfTheNearest_data() { addAlgorithmsThatTake(setting::nearest); }
    void theNearestCellIsTheCheapestOfTheNearest() {
        QFETCH(const QString, name);
        Random random(3);
        const Algorithm& algorithm = findAlgorithm(name.toStdString());
        int missed = 0;
        for (int i = 0; i < mapCount(150); ++i) {
            auto [options, map, ground] = randomCase(random, algorithm);
            options.nearest = true;
            for (Point& end : map.markers.ends) {
                end = anyPoint(random, map.grid);
            }
            const auto distance = [&ends = map.markers.ends](Point cell) {
                int least = maxSide;
                for (const Point end : ends) {
                    const Point gap = end - cell;
                    least = std::min(least, gap.x * gap.x + gap.y * gap.y);
                }
                return least;
            };
            const auto costs = leastCosts(ground.grid, options.moves, map.markers.starts);
            std::pair best(maxSide, 0.0);
            for (const auto& [cell, cost] : costs) {
                best = std::min(best, {distance(cell), cost});
            }
            const Result result = solve(map, options);
            QCOMPARE(result.status, best.first == 0 ? Status::Found : Status::Nearest);
            QCOMPARE(distance(result.path.back()), best.first);
            if (best.first > 0) {
                ++missed;
                QVERIFY(!result.optimal && near(result.shortfall(), std::sqrt(best.first)));
                QVERIFY(near(costs.at(result.path.back()), best.second));
            }
            QVERIFY(algorithm.promise != Promise::LeastCost || near(result.cost, best.second));
        }
        QVERIFY(missed > mapCount(150) / 20);
    }

    void aNearestPathShowsWhereItStoppedAndTheGap() {
        Map map = mapOf("S..##E");
        const RunView run = finished(map, {.nearest = true});
        QCOMPARE(run.caption().verdict, "Nearest");
        QCOMPARE(run.caption().figures[0], "3 short of the end");
        QVERIFY(spotsOf(run, Role::Nearest) == std::vector<Spot>({Point{2, 0}}));
        QVERIFY(spotsOf(run, Role::Gap) == std::vector<Spot>({Point{2, 0}, Point{5, 0}}));
        map.markers.ends = {{6, 0}};
        QVERIFY(refusalOf(map, {.nearest = true}).ends_with("is off the 6x1 map"));
    }

    void smoothingLeavesNoPointThatCouldGo_data() { addAlgorithmsThatTake(setting::smooth); }
    void smoothingLeavesNoPointThatCouldGo() {
        QFETCH(const QString, name);
        Random random(4);
        for (int i = 0; i < mapCount(150); ++i) {
            auto [options, map, ground] = randomCase(random, findAlgorithm(name.toStdString()));
            const Result rough = solve(map, options);
            options.smooth = true;
            const Result result = solve(map, options);
            QCOMPARE(result.status, rough.status);
            if (!result.found()) {
                continue;
            }
            QVERIFY(!result.optimal && result.cost <= rough.cost + 1e-9);
            QVERIFY(result.searched().path == rough.path && result.stations == rough.stations);
            QCOMPARE(result.legEnds.size(), rough.legEnds.size());
            for (std::size_t leg = 0; leg < rough.legEnds.size(); ++leg) {
                QVERIFY(result.path[result.legEnds[leg]] == rough.path[rough.legEnds[leg]]);
            }
            const std::vector<Point>& path = result.path;
            if (result.paths.empty()) { // else another start may have become the cheapest
                QVERIFY(path.front() == rough.path.front() && path.back() == rough.path.back());
                auto place = rough.path.begin();
                for (const Point point : path) {
                    place = std::find(place, rough.path.end(), point);
                    QVERIFY(place != rough.path.end());
                }
            }
            const Terrain terrain(ground.grid);
            const auto costOf = [&, moves = options.moves](std::size_t from, std::size_t to) {
                return segmentCost(terrain, moves, path[from], path[to]).value_or(INFINITY);
            };
            double cost = 0;
            for (std::size_t k = 1; k < path.size(); ++k) {
                cost += costOf(k - 1, k);
                QVERIFY(k + 1 == path.size() || std::ranges::count(result.legEnds, k) > 0 ||
                        costOf(k - 1, k + 1) > costOf(k - 1, k) + costOf(k, k + 1));
            }
            QVERIFY(std::isfinite(cost) && near(cost, result.cost));
        }
    }

    void theRoverDrivesTheSmoothedRoute() {
        RunView run = finished(mapOf("S.......|........|....*..E"),
                               {.algorithm = "most-stops", .maxCost = 10, .smooth = true});
        QCOMPARE(run.caption().verdict, "Smoothed");
        QVERIFY(near(run.result()->cost, std::sqrt(20) + 3));
        QVERIFY(spotsOf(run, Role::Leg) ==
                std::vector<Spot>({Point{0, 0}, Point{4, 2}, Point{4, 2}, Point{7, 2}}));
        QCOMPARE(spotsOf(run, Role::Unsmoothed).size(), 5U);
        run.seek(run.lastStep() - 6);
        QVERIFY(spotsOf(run, Role::Agent).front() == Spot(1, 0.5));
    }
};

PATHLIGHT_SUITE(AgentTest)
#include "agent_test.moc"
