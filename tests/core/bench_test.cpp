#include "core/study/bench.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <set>

using namespace pathlight;
using namespace pathlight::test;

class BenchTest : public QObject {
    Q_OBJECT

    // Two open halves with a wall between them at x = 3.
    static Grid halves() {
        Grid grid(7, 4);
        for (int y = 0; y < grid.height(); ++y) {
            grid.set({3, y}, wall);
        }
        return grid;
    }

private slots:
    void wrongRowsAreReportedInOrder_data() {
        QTest::addColumn<bool>("costsOnly");
        QTest::newRow("timed") << false;
        QTest::newRow("on every core") << true;
    }
    void wrongRowsAreReportedInOrder() {
        QFETCH(bool, costsOnly);
        const std::vector<Query> queries{{{0, 0}, {1, 1}, 1.41, 1},         // rounded, and right
                                         {{0, 0}, {1, 1}, 1.40, 2},         // too far off
                                         {{0, 0}, {6, 0}, std::nullopt, 3}, // rightly no path
                                         {{0, 0}, {6, 0}, 6, 4},
                                         {{0, 0}, {1, 0}, std::nullopt, 5},
                                         {{3, 0}, {0, 0}, 3, 6}, // on the wall
                                         {{0, 0}, {0, 9}, 9, 7}, // off the map
                                         {{2, 2}, {2, 2}, 0, 8}};
        std::size_t reports = 0;
        const auto count = [&](std::size_t done, std::size_t) { reports += done == reports + 1; };
        const BenchRow row = *bench(halves(), queries, {}, {costsOnly, {}, count});

        QStringList wrong;
        for (const Miss& miss : row.wrong) {
            wrong << QString::number(miss.query.line) + (miss.blocked ? " blocked" : "");
        }
        QCOMPARE(wrong, QStringList({"2", "4", "5", "6 blocked", "7 blocked"}));
        QCOMPARE(row.queries, queries.size());
        QCOMPARE(reports, queries.size());
        QCOMPARE(row.meanMicros == 0, costsOnly);
        QVERIFY(row.medianMicros <= row.p99Micros);
    }

    void randomQueriesAreSeededAndRight() {
        const Grid grid = halves();
        const std::vector<Query> queries = randomQueries(grid, Moves::Straight, 300, 5);
        QVERIFY(queries == randomQueries(grid, Moves::Straight, 300, 5));
        QVERIFY(queries != randomQueries(grid, Moves::Straight, 300, 6));

        std::set<Point> starts;
        for (const Query& query : queries) {
            QVERIFY(grid.isOpen(query.start) && grid.isOpen(query.end));
            const Point way = query.end - query.start;
            const bool sameHalf = (query.start.x < 3) == (query.end.x < 3);
            QCOMPARE(query.cost.value_or(-1), sameHalf ? std::abs(way.x) + std::abs(way.y) : -1.0);
            starts.insert(query.start);
        }
        QCOMPARE(starts.size(), 24U); // every open cell
    }

    void everyAlgorithmKeepsItsOwnPromise() {
        Random random(1);
        for (int i = 0; i < 40; ++i) {
            Grid grid = randomMap(random, 7).grid;
            if (i % 3 == 0) { // with a road, on which a path costs less than its length
                grid = Grid(grid.width(), grid.height());
                for (int x = 0; x < grid.width(); ++x) {
                    grid.set({x, 0}, 0.5);
                }
            }
            const Moves moves = allMoves[i % 4];
            const std::vector<Query> queries = randomQueries(grid, moves, 8, i);
            for (const Algorithm& algorithm : catalog()) {
                for (const double weight : {1, 3}) {
                    const Options options{.algorithm = algorithm.name,
                                          .moves = moves,
                                          .heuristicWeight = weight,
                                          .maxCost = 4};
                    if (refuses(grid, options)) {
                        QVERIFY_THROWS_EXCEPTION(Refusal, bench(grid, queries, options));
                        continue;
                    }
                    const BenchRow row = *bench(grid, queries, options);
                    QVERIFY2(row.wrong.empty(), algorithm.name.c_str());
                    QVERIFY(promiseOf(options) != Promise::LeastCost ||
                            row.meanGap.value_or(0) == 0);
                }
            }
        }
    }

    void countsTheFewestSteps() {
        Random random(2);
        for (int i = 0; i < 200; ++i) {
            Map map = randomMap(random);
            map.markers = {{map.markers.starts[0]}, {map.markers.ends[0]}};
            const Moves moves = allMoves[i % 4];
            Solver solver(map.grid);
            const Expectation expected =
                expect(solver, {.algorithm = "bfs", .moves = moves}, map.markers.starts[0],
                       map.markers.ends[0], leastCost(map, moves), {});
            QCOMPARE(double(expected.fewestSteps), leastCost(map, moves, true).value_or(0));
        }
    }

    void aBrokenPromiseIsWrong() {
        const Expectation expected{.leastCost = 10, .straightLine = 8, .fewestSteps = 7};
        QVERIFY(keeps(Promise::LeastCost, expected, 10, 9));
        QVERIFY(!keeps(Promise::LeastCost, expected, 11, 7));
        QVERIFY(keeps(Promise::FewestSteps, expected, 11, 7));
        QVERIFY(!keeps(Promise::FewestSteps, expected, 10, 8));
        QVERIFY(keeps(Promise::SomePath, expected, 50, 40));
        QVERIFY(!keeps(Promise::SomePath, expected, 9, 7));
        QVERIFY(keeps(Promise::AnyAngle, expected, 9, 2));
        QVERIFY(!keeps(Promise::AnyAngle, expected, 7, 1));
        QCOMPARE(promiseOf({.heuristic = Heuristic::Manhattan}), Promise::SomePath);

        // Whatever the promise, there is a path exactly when one exists.
        const std::vector<Query> lies{{{0, 0}, {6, 0}, 6}, {{0, 0}, {1, 0}, std::nullopt}};
        for (const char* algorithm : {"dfs", "bfs", "theta", "most-stops"}) {
            const BenchRow row = *bench(halves(), lies, {.algorithm = algorithm});
            QVERIFY(row.wrong.size() == 2 && !row.meanGap);
        }
    }

    void theMeanGapIsOverTheQueriesWithAPath() {
        const double root2 = std::sqrt(2.0);
        const std::vector<Query> queries{
            {{0, 0}, {2, 1}, 1 + root2}, {{0, 0}, {2, 0}, 2}, {{0, 0}, {6, 0}, std::nullopt}};
        const BenchRow row = *bench(halves(), queries, {.algorithm = "theta"});
        QVERIFY(row.wrong.empty());
        QVERIFY(std::abs(row.meanGap.value() - (std::sqrt(5.0) - 1 - root2) / 2) < 1e-4);
    }

    void aMapOfWallsHasNoQueries() {
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 randomQueries(Grid(2, 2, wall), Moves::Diagonal, 1, 1));
    }

    void aSampleIsSpreadEvenly() {
        std::vector<Query> queries(9);
        for (int line = 0; line < 9; ++line) {
            queries[line].line = line;
        }
        QVERIFY((sampled(queries, 3) == std::vector{queries[1], queries[4], queries[7]}));
        QVERIFY(sampled(queries, 100) == queries);
    }

    void aStopGivesNothing() {
        std::stop_source source;
        const BenchSettings settings{
            .stop = source.get_token(),
            .onProgress = [&](std::size_t, std::size_t) { source.request_stop(); }};
        QVERIFY(!bench(halves(), randomQueries(halves(), Moves::Diagonal, 9, 1), {}, settings));
        QVERIFY(randomQueries(halves(), Moves::Diagonal, 9, 1, settings).empty());
    }
};

PATHLIGHT_SUITE(BenchTest)
#include "bench_test.moc"
