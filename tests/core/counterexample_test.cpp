#include "core/study/counterexample.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;
using Outcome = Counterexample::Outcome;

class CounterexampleTest : public QObject {
    Q_OBJECT

private slots:
    void settingsWithNoPromiseMissTheShortest() {
        for (const Options& options : {Options{"bfs"},
                                       {"bfs", Moves::Straight},
                                       {"best-first"},
                                       {"dfs"},
                                       {"iddfs"},
                                       {.heuristic = Heuristic::Manhattan},
                                       {.heuristicWeight = 1.1},
                                       {.moves = Moves::Straight, .heuristicWeight = 1.5},
                                       {.heuristicWeight = 2, .bidirectional = true},
                                       {"jps", Moves::CutCorners, Heuristic::Manhattan}}) {
            const Counterexample example = findCounterexample(options);
            QCOMPARE(example.outcome, Outcome::Found);
            QVERIFY(example.map.grid.cellCount() <= maxCounterexampleCells);
            QCOMPARE(mapOf(textOf(example.map)), example.map);
            const double least = *leastCost(example.map, options.moves);
            QVERIFY(near(example.best.cost, least));
            QVERIFY(solve(example.map, options).cost > least + 0.01);
        }
    }

    void theMapIsShrunk() {
        QCOMPARE(findCounterexample({"bfs", Moves::Straight}).map.grid.cellCount(), 4U);
    }

    void aSeedKeepsItsMap() {
        const Options options{"best-first"};
        QCOMPARE(findCounterexample(options, 5).map, findCounterexample(options, 5).map);
        QVERIFY(findCounterexample(options, 5).map != findCounterexample(options, 6).map);
    }

    void aPromiseRulesOneOut() {
        for (const Options& options : {Options{},
                                       {"dijkstra"},
                                       {"jps"},
                                       {.heuristicWeight = 0.5},
                                       {"astar", Moves::Straight, Heuristic::Manhattan}}) {
            QCOMPARE(findCounterexample(options).outcome, Outcome::Impossible);
        }
    }

    void anOverestimateTooSlightForASmallMapFindsNone() {
        QCOMPARE(findCounterexample({.moves = Moves::Straight, .heuristicWeight = 1.001}).outcome,
                 Outcome::NoneFound);
    }

    void itStopsWhenAsked() {
        std::stop_source source;
        source.request_stop();
        QCOMPARE(findCounterexample({"bfs"}, 1, source.get_token()).outcome, Outcome::Stopped);
    }
};

PATHLIGHT_SUITE(CounterexampleTest)
#include "counterexample_test.moc"
