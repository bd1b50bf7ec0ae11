#include "core/study/choice.h"
#include "core/study/compare.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;

namespace {

BenchRow timed(const char* algorithm, double prepare, double query) {
    BenchRow row;
    row.options.algorithm = algorithm;
    row.queries = 10;
    row.prepareMicros = prepare;
    row.meanMicros = query;
    return row;
}

Grid pillars() {
    Grid grid(40, 40);
    for (int y = 2; y < 38; y += 3) {
        for (int x = 1 + y % 4; x < 38; x += 5) {
            grid.set({x, y}, wall);
        }
    }
    return grid;
}

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT

private slots:
    void aMethodPaysFromTheFirstCountAtWhichItIsNoSlowerInAll() {
        for (const double prepare : {0.0, 50.0, 51.0, 140.0, 141.0, 1e6}) {
            for (const double query : {0.5, 10.0, 99.0}) {
                std::vector rows{timed("subgoal", prepare, query), timed("astar", 50, 100)};
                addPayoffs(rows);
                std::int64_t count = 1;
                while (prepare + query * double(count) > 50 + 100 * double(count)) {
                    ++count;
                }
                QVERIFY(rows[0].payoff == Payoff::Pays && rows[1].payoff == Payoff::Baseline);
                QCOMPARE(rows[0].paysAfter, count);
            }
        }
    }

    void theAdviceNamesTheFastestThatKeepsCloseToTheLeastCost() {
        std::vector rows{timed("astar", 50, 100), timed("jps", 950, 10), timed("subgoal", 8950, 8),
                         timed("dfs", 50, 1), timed("hpa", 5000, 5)};
        rows[3].gapShare = 57;
        rows[4].gapShare = 0.02;
        addPayoffs(rows);
        QCOMPARE(
            adviceOn(rows, &Options::algorithm),
            "For 100 queries between edits, the fastest with the least cost is jps. From 4,000 queries, subgoal beats it. Faster still a query, with a gap of +2%: hpa.");
        QCOMPARE(adviceOn(std::span(rows).first(1), &Options::algorithm),
                 "For 100 queries between edits, the fastest with the least cost is astar.");
    }

    void oneThatIsNoFasterNeverPays() {
        std::vector rows{timed("astar", 50, 100), timed("dijkstra", 1, 100), timed("jps", 60, 10),
                         timed("subgoal", 90'050, 10)};
        rows[2].updates = 5; // which add 90 to the mean query
        rows[2].updateMicros = 180;
        addPayoffs(rows);
        QCOMPARE(payoffText(rows[0]), "baseline");
        QCOMPARE(payoffText(rows[1]), "never");
        QCOMPARE(payoffText(rows[2]), "never");
        QCOMPARE(payoffText(rows[3]), "1,000");
    }

    void onlyPlainAStarOnTheSameProblemIsABaseline() {
        for (const auto change : std::initializer_list<void (*)(BenchRow&)>{
                 [](BenchRow& row) { row.options.heuristicWeight = 2; },
                 [](BenchRow& row) { row.options.heuristic = Heuristic::Landmarks; },
                 [](BenchRow& row) { row.options.bidirectional = true; },
                 [](BenchRow& row) { row.options.size = 2; },
                 [](BenchRow& row) { row.meanMicros = 0; }}) {
            std::vector rows{timed("astar", 50, 100), timed("jps", 60, 10)};
            change(rows[0]);
            addPayoffs(rows);
            QVERIFY(!rows[1].payoff);
        }
    }

    void theShortlistBeginsWithEachBaselineOnce() {
        for (const Heuristic heuristic :
             {Heuristic::Auto, Heuristic::Landmarks, Heuristic::Manhattan}) {
            const std::vector<Options> runs =
                shortlist(contenders({}, {.moves = Moves::Squeeze, .heuristic = heuristic}));
            QVERIFY(runs[0] == Options{.moves = Moves::Squeeze});
            QVERIFY(runs[1] ==
                    (Options{.moves = Moves::Squeeze, .heuristic = Heuristic::Landmarks}));
            QCOMPARE(int(std::ranges::count(runs, "astar", &Options::algorithm)),
                     heuristic == Heuristic::Manhattan ? 3 : 2);
            QVERIFY(std::ranges::none_of(runs, isSlow));
        }
        const std::vector<Options> walkers = contenders({}, {defaultWalker()});
        QVERIFY(withBaselines(walkers) == walkers);
    }

    void aBenchGivesTheTablesAndTheGapThatASolverDoes() {
        const Grid grid = pillars();
        const std::vector<Query> queries = randomQueries(grid, Moves::Diagonal, 30, 1);
        for (const Options& options : shortlist(contenders({}, {}))) {
            Solver solver(grid);
            double costs = 0;
            double leastCosts = 0;
            std::size_t bytes = 0;
            for (const Query& query : queries) {
                const Result result = solver.solve({{query.start}, {query.end}}, options);
                costs += result.cost;
                leastCosts += query.cost.value();
                bytes = std::max(bytes, result.preparation.bytes);
            }
            const BenchRow row = bench(grid, queries, options).value();
            QCOMPARE(row.prepareBytes, bytes);
            QVERIFY(std::abs(row.gapShare.value() - (costs / leastCosts - 1)) < 1e-3);
            QVERIFY(!isExact(row) || row.gapShare.value() <= 0);
        }
    }

    void aGapIsNeverRoundedAway() {
        BenchRow row;
        for (const auto& [share, text] : {std::pair{0.0, "0%"},
                                          {1e-7, "+0.01%"},
                                          {0.0254, "+2.5%"},
                                          {-0.04, "-4%"},
                                          {34.561, "+3,456%"}}) {
            row.gapShare = share;
            QCOMPARE(gapShareText(row), text);
        }
    }
};

PATHLIGHT_SUITE(ChoiceTest)
#include "choice_test.moc"
