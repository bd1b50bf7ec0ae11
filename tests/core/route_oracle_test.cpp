// Holds the route algorithms against slow, plain answers.
#include "core/map/generate.h"
#include "core/search/solver.h"
#include "tests/support/reference.h"
#include "tests/support/route_cases.h"
#include "tests/support/suite.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <set>

using namespace pathlight;
using namespace pathlight::test;

namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double tiny = 1e-9;

// Costs between some cells. The last row leaves the starts, and the last column reaches the ends.
using Matrix = std::vector<std::vector<double>>;

Matrix matrixOf(const Grid& grid, Moves moves, const Markers& markers) {
    const std::size_t count = markers.stations.size();
    Matrix matrix(count + 1, std::vector(count + 1, never));
    for (std::size_t from = 0; from <= count; ++from) {
        const auto costs = leastCosts(
            grid, moves, from < count ? std::vector{markers.stations[from]} : markers.starts);
        if (markers.ends.empty()) {
            matrix[from][count] = 0;
        }
        for (std::size_t to = 0; to <= count; ++to) {
            for (const Point cell : to < count ? std::vector{markers.stations[to]} : markers.ends) {
                if (costs.contains(cell)) {
                    matrix[from][to] = std::min(matrix[from][to], costs.at(cell));
                }
            }
        }
    }
    return matrix;
}

// For each number of stations, the least cost of a route that visits that many.
using Oracle = std::vector<double> (*)(const Matrix&);

std::vector<double> tryEveryOrder(const Matrix& cost) {
    const int count = int(cost.size()) - 1;
    std::vector least(count + 1, never);
    const auto extend = [&](const auto& self, int at, unsigned set, int size, double sum) -> void {
        least[size] = std::min(least[size], sum + cost[at][count]);
        for (int next = 0; next < count; ++next) {
            if ((set >> next & 1) == 0 && cost[at][next] < never) {
                self(self, next, set | 1U << next, size + 1, sum + cost[at][next]);
            }
        }
    };
    extend(extend, count, 0, 0, 0);
    return least;
}

std::vector<double> tryEverySubset(const Matrix& cost) {
    const int count = int(cost.size()) - 1;
    std::vector least(count + 1, never);
    Matrix reach(std::size_t{1} << count, std::vector(count + 1, never)); // by set, then last stop
    reach[0][count] = 0;
    for (unsigned set = 0; set < reach.size(); ++set) {
        for (int at = 0; at <= count; ++at) {
            double& best = least[std::popcount(set)];
            best = std::min(best, reach[set][at] + cost[at][count]);
            for (int next = 0; next < count && reach[set][at] < never; ++next) {
                if ((set >> next & 1) == 0) {
                    double& known = reach[set | 1U << next][next];
                    known = std::min(known, reach[set][at] + cost[at][next]);
                }
            }
        }
    }
    return least;
}

double leastRoundTrip(const Map& map, Moves moves, Oracle oracle) {
    double least = never;
    for (const Point start : map.markers.starts) {
        for (const Point end : map.markers.ends.empty() ? std::vector{start} : map.markers.ends) {
            Markers trip{{start}, {start}, map.markers.stations};
            trip.stations.push_back(end);
            least = std::min(least, oracle(matrixOf(map.grid, moves, trip)).back());
        }
    }
    return least;
}

// The greedy method, word for word. Returns the stations taken, and the cost.
std::pair<std::set<int>, double> insertGreedily(const Matrix& cost, double maxCost) {
    const int ends = int(cost.size()) - 1;
    const auto along = [&](const std::vector<int>& route, std::size_t points) {
        double sum = 0;
        for (std::size_t i = 1; i < points; ++i) {
            sum += cost[route[i - 1]][route[i]];
        }
        return sum;
    };
    std::vector route{ends, ends};
    std::vector<int> left(ends);
    std::iota(left.begin(), left.end(), 0);
    while (!left.empty()) {
        const auto f = [&](int station) {
            const double g = along(route, route.size() - 1) + cost[route.end()[-2]][station];
            return 0.4 * g + 0.6 * cost[station][ends];
        };
        const int chosen = std::ranges::min(left, [&](int a, int b) { return f(a) < f(b) - tiny; });
        std::erase(left, chosen);
        std::vector<int> best;
        for (int place = 1; place < int(route.size()); ++place) {
            std::vector longer = route;
            longer.insert(longer.begin() + place, chosen);
            if (best.empty() || along(longer, longer.size()) < along(best, best.size()) - tiny) {
                best = longer;
            }
        }
        if (along(best, best.size()) <= maxCost + tiny) {
            route = best;
        }
    }
    return {{route.begin() + 1, route.end() - 1}, along(route, route.size())};
}

// The algorithms break ties in row order.
Map withStationsInOrder(Map map) {
    const std::set stations(map.markers.stations.begin(), map.markers.stations.end());
    map.markers.stations.assign(stations.begin(), stations.end());
    return map;
}

bool among(const std::vector<Point>& cells, Point cell) {
    return std::ranges::count(cells, cell) > 0;
}

void check(const Map& map, const Options& options, std::size_t stations, double cost) {
    const Result result = solve(map, options);
    const Markers& markers = map.markers;
    const std::string where = options.algorithm + ", " + movesNames.of(options.moves) +
                              ", at most " + std::to_string(options.maxCost) + "\n" + textOf(map);
    QVERIFY2(result.found() == (cost < never), where.c_str());
    if (!result.found()) {
        QCOMPARE(result.status, Status::NoPath);
        return;
    }
    QVERIFY2(result.stations.size() == stations && near(result.cost, cost), where.c_str());
    QVERIFY(near(walkCost(map.grid, options.moves, result.path).value_or(-1), cost));
    QVERIFY(result.optimal || options.algorithm == "greedy-stops");

    QVERIFY(among(markers.starts, result.path.front()));
    if (options.algorithm == "round-trip") {
        QVERIFY(result.path.back() == result.path.front());
        QVERIFY(markers.ends.empty() ||
                std::ranges::find_first_of(result.path, markers.ends) != result.path.end());
    } else if (markers.ends.empty()) {
        QVERIFY(stations == 0 ? result.steps() == 0 : among(markers.stations, result.path.back()));
    } else {
        QVERIFY(among(markers.ends, result.path.back()));
    }
    std::vector<Point> touched;
    for (const Point cell : result.path) {
        if (among(markers.stations, cell) && !among(touched, cell)) {
            touched.push_back(cell);
        }
    }
    QVERIFY(result.stations == touched);
    QCOMPARE(result.legEnds.back(), result.steps());
}

// The stations that walls keep from every start or, if any end can be reached, from every end. A
// tour must also keep to the first largest part.
std::vector<Point> unreachableStations(const Map& map, Moves moves, bool isTour) {
    const Matrix cost = matrixOf(map.grid, moves, map.markers);
    const std::size_t count = map.markers.stations.size();
    const bool reachesEnd = cost[count][count] < never;
    std::set<std::size_t> kept;
    for (std::size_t i = 0; i < count; ++i) {
        if (cost[count][i] < never && (!reachesEnd || cost[i][count] < never)) {
            kept.insert(i);
        }
    }
    if (isTour && reachesEnd && !kept.empty()) {
        const std::size_t first = std::ranges::max(kept, {}, [&](std::size_t i) {
            return std::ranges::count_if(kept, [&](std::size_t j) { return cost[i][j] < never; });
        });
        std::erase_if(kept, [&](std::size_t i) { return cost[first][i] == never; });
    }
    std::vector<Point> unreachable;
    for (std::size_t i = 0; i < count; ++i) {
        if (!kept.contains(i)) {
            unreachable.push_back(map.markers.stations[i]);
        }
    }
    return unreachable;
}

// Turns `count` stations into starts, and as many into ends.
Map withManyStartsAndEnds(Map map, int count) {
    std::vector<Point>& stations = map.markers.stations;
    map.markers.starts.assign(stations.begin(), stations.begin() + count);
    map.markers.ends.assign(stations.begin() + count, stations.begin() + count + count);
    stations.erase(stations.begin(), stations.begin() + count + count);
    return withStationsInOrder(map);
}

void checkGreedy(const Map& map, Moves moves, double maxCost) {
    const Options options{.algorithm = "greedy-stops", .moves = moves, .maxCost = maxCost};
    const auto [taken, cost] = insertGreedily(matrixOf(map.grid, moves, map.markers), maxCost);
    check(map, options, taken.size(), cost <= maxCost + tiny ? cost : never);
    for (const Point station : solve(map, options).stations) {
        const std::vector<Point>& stations = map.markers.stations;
        QVERIFY(taken.contains(int(std::ranges::find(stations, station) - stations.begin())));
    }
}

void checkExactAlgorithms(const Map& map, Moves moves, Oracle oracle, Random& random) {
    const std::size_t count = map.markers.stations.size();
    const std::vector<double> least = oracle(matrixOf(map.grid, moves, map.markers));
    check(map, {.algorithm = "visit-all", .moves = moves}, count, least.back());
    check(map, {.algorithm = "round-trip", .moves = moves}, count,
          leastRoundTrip(map, moves, oracle));

    // Exactly what some route costs, a little less, and anything.
    const double exact = std::min(least[random.below(int(count) + 1)], 1e300);
    for (const double maxCost : {exact, std::max(exact - 0.001, 0.0), 150 * random.fraction()}) {
        std::size_t most = count;
        while (most > 0 && least[most] > maxCost + tiny) {
            --most;
        }
        check(map, {.algorithm = "most-stops", .moves = moves, .maxCost = maxCost}, most,
              least[most] <= maxCost + tiny ? least[most] : never);
    }
}

} // namespace

class RouteOracleTest : public QObject {
    Q_OBJECT

private slots:
    void matchesBruteForce() {
        Random random(1);
        for (int i = 0; i < 540 && !QTest::currentTestFailed(); ++i) {
            const Map map = withStationsInOrder(randomMap(random, 14, i % 9));
            checkExactAlgorithms(map, allMoves[i % 4], tryEveryOrder, random);
        }
    }

    void matchesDynamicProgramming() {
        Random random(2);
        for (int i = 0; i < 12 && !QTest::currentTestFailed(); ++i) {
            const Moves moves = allMoves[i % 4];
            checkExactAlgorithms(routeMap(moves, 12 + i / 3, i), moves, tryEverySubset, random);
        }
    }

    void choosesAmongManyStartsAndEnds() {
        Random random(3);
        for (int i = 0; i < 4 && !QTest::currentTestFailed(); ++i) {
            const Moves moves = allMoves[i % 4];
            const Map map = withManyStartsAndEnds(routeMap(moves, 9 + 2 * i, i), 4);
            checkExactAlgorithms(map, moves, tryEverySubset, random);
        }
    }

    void greedyFollowsItsDefinition() {
        Random random(4);
        for (int i = 0; i < 600 && !QTest::currentTestFailed(); ++i) {
            const Map map = withStationsInOrder(randomMap(random, 14, i % 13));
            checkGreedy(map, allMoves[i % 4], random.below(120));
        }
    }

    void needsNoEnd() {
        Random random(5);
        for (int i = 0; i < 400 && !QTest::currentTestFailed(); ++i) {
            Map map = withStationsInOrder(randomMap(random, 14, 1 + i % 7));
            map.markers.ends.clear();
            checkExactAlgorithms(map, allMoves[i % 4], tryEveryOrder, random);
            checkGreedy(map, allMoves[i % 4], random.below(60));
        }
    }

    // The floods give out before they have joined all the stations that are in range.
    void copesWithLegsBeyondTheFuel() {
        for (int i = 0; i < 24 && !QTest::currentTestFailed(); ++i) {
            const Moves moves = allMoves[i % 4];
            Map map = withManyStartsAndEnds(routeMap(moves, 23, i), 6);
            if (i % 5 < 2) {
                map.markers.ends.clear();
            }
            const std::vector<double> least =
                tryEverySubset(matrixOf(map.grid, moves, map.markers));
            for (std::size_t most = 1; most < 6; ++most) {
                const double maxCost = least[most + 1] - 0.001;
                if (least[most] <= maxCost) {
                    check(map, {.algorithm = "most-stops", .moves = moves, .maxCost = maxCost},
                          most, least[most]);
                    checkGreedy(map, moves, maxCost);
                }
            }
        }
    }

    void namesEveryUnreachableStation() {
        Random random(7);
        for (int i = 0; i < 800 && !QTest::currentTestFailed(); ++i) {
            Map map = randomMap(random, 12, 1 + i % 9);
            const std::vector<Point> markers = map.markers.all();
            for (std::size_t walls = map.grid.cellCount() / 3; walls > 0; --walls) {
                const Point cell{random.below(map.grid.width()), random.below(map.grid.height())};
                map.grid.set(cell, among(markers, cell) ? map.grid.at(cell) : wall);
            }
            if (i % 5 == 0) {
                map.markers.ends.clear();
            }
            map = withStationsInOrder(map);
            const Moves moves = allMoves[i % 4];
            for (const std::string name :
                 {"visit-all", "round-trip", "most-stops", "greedy-stops"}) {
                const Result result = solve(
                    map, {.algorithm = name, .moves = moves, .maxCost = double(random.below(30))});
                QVERIFY2(result.unreachable ==
                             unreachableStations(map, moves, !name.ends_with("stops")),
                         (name + '\n' + textOf(map)).c_str());
            }
        }
    }

    // Under a maximum every leg is measured, and without one only those that a tour may drive.
    void aLargeTourNeedsFewOfItsLegs() {
        int seed = 0;
        for (const char* kind : {"terrain", "maze", "rooms", "random"}) {
            const Moves moves = allMoves[seed++];
            const Grid grid = generate({Grid(900, 900)}, {.kind = kind}).grid;
            Map map{grid, scatterMarkers(grid, moves, 52, seed)};
            map.markers.ends = map.markers.starts;
            const Result whole = solve(map, {.algorithm = "most-stops",
                                             .moves = moves,
                                             .maxCost = 1e9,
                                             .timeLimit = noTimeLimit});
            QVERIFY(whole.optimal && whole.stations.size() == 52);
            const Result tour = solve(map, {.algorithm = seed % 2 == 0 ? "visit-all" : "round-trip",
                                            .moves = moves,
                                            .timeLimit = noTimeLimit});
            QVERIFY2(tour.optimal && near(tour.cost, whole.cost), kind);
            QVERIFY(near(walkCost(grid, moves, tour.path).value_or(-1), tour.cost));
            QVERIFY(seed < 3 || tour.expanded < whole.expanded); // the first two have long legs
        }
    }

    void matchesCpSat() {
        const std::vector<RouteCase> cases = routeCases();
        QVERIFY(!cases.empty());
        for (RouteCase row : cases) {
            row.options.timeLimit = noTimeLimit;
            check(row.map, row.options, row.stationsVisited, row.leastCost);
        }
    }
};

PATHLIGHT_SUITE(RouteOracleTest)
#include "route_oracle_test.moc"
