#include "core/study/compare.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;

class CompareTest : public QObject {
    Q_OBJECT

    // Straight through the heavy cell costs 10, and around it 4.
    static Map detour() {
        Map map{Grid(3, 2), {.starts = {{0, 0}}, .ends = {{2, 0}}}};
        map.grid.set({1, 0}, 9);
        return map;
    }

    static std::vector<Options> straight(std::initializer_list<const char*> names) {
        std::vector<Options> runs;
        for (const char* name : names) {
            runs.push_back({.algorithm = name, .moves = Moves::Straight});
        }
        return runs;
    }

private slots:
    void stationsDecideWhoContends() {
        const std::vector<Options> plain = contenders({}, {.moves = Moves::Squeeze});
        const std::vector<Options> routes = contenders({.stations = {{1, 1}}}, {});
        QCOMPARE(plain.size() + routes.size() + contenders({}, {"lrta"}).size(), catalog().size());
        for (const Options& options : plain) {
            QVERIFY(!findAlgorithm(options.algorithm).visitsStations);
            QVERIFY(options.moves == Moves::Squeeze);
        }
    }

    void theGapIsKnownWithNoExactAlgorithmInTheTable() {
        const std::vector<CompareRow> rows = compare(detour(), straight({"bfs"}));
        QCOMPARE(rows.at(0).result.cost, 10.0);
        QCOMPARE(rows.at(0).gap, 6.0);
    }

    void eachMoveRuleHasItsOwnLeastCost() {
        const std::vector<CompareRow> rows =
            compare(detour(), {{.moves = Moves::Diagonal}, {.moves = Moves::Straight}});
        QVERIFY(rows.at(0).result.cost < rows.at(1).result.cost);
        QCOMPARE(rows.at(0).gap, 0.0);
        QCOMPARE(rows.at(1).gap, 0.0);
    }

    void withoutAPathThereIsNoGap() {
        Map map = detour();
        map.grid.set({1, 0}, wall);
        map.grid.set({1, 1}, wall);
        const CompareRow row = compare(map, straight({"astar"})).at(0);
        QVERIFY(row.result.status == Status::NoPath);
        QVERIFY(!row.gap);
    }

    void deepeningGoesLast() {
        QStringList order;
        const auto note = [&](const CompareRow& row) { order << row.options.algorithm.c_str(); };
        compare(detour(), straight({"idastar", "dfs", "iddfs", "astar"}), {.onRow = note});
        QCOMPARE(order, QStringList({"dfs", "astar", "idastar", "iddfs"}));
    }

    void onlyDeepeningHasTheLimit() {
        const Map map{Grid(200, 200), {.starts = {{0, 0}}, .ends = {{199, 199}}}};
        const std::vector<CompareRow> rows =
            compare(map, straight({"dijkstra", "iddfs"}), {.slowLimit = 1e-9});
        QVERIFY(rows.at(0).result.found());
        QVERIFY(rows.at(1).result.status == Status::Stopped);
    }

    void aStopKeepsTheFinishedRows() {
        std::stop_source source;
        const std::vector<CompareRow> rows =
            compare(detour(), straight({"astar", "bfs", "dfs"}),
                    {.stop = source.get_token(),
                     .onRow = [&](const CompareRow&) { source.request_stop(); }});
        QCOMPARE(rows.size(), 1U);
    }
};

PATHLIGHT_SUITE(CompareTest)
#include "compare_test.moc"
