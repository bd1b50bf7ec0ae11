// What every search with tables shares: their cost, their headway, refusals, and graphs.
#include "core/engine/graph_search.h"
#include "core/engine/parallel.h"
#include "core/search/run_view.h"
#include "core/study/compare.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

#include <semaphore>

using namespace pathlight;
using namespace pathlight::test;

namespace {

struct Part {
    explicit Part(const Terrain& /*terrain*/) {}
    static bool prepare(const Deadline& /*deadline*/) { return true; }
    static std::size_t bytes() { return 100; }
};

struct Whole {
    const Terrain& terrain;

    explicit Whole(const Terrain& of) : terrain(of) {}
    [[nodiscard]] bool prepare(const Deadline& deadline) const {
        return terrain.table<Part>(deadline) != nullptr;
    }
    static std::size_t bytes() { return 20; }
};

// It stays half made until it is let go.
struct Slow {
    static inline std::binary_semaphore begun{0};
    static inline std::atomic<bool> letGo = false;

    explicit Slow(const Terrain& /*terrain*/) {}
    static bool prepare(const Deadline& deadline) {
        deadline.report({"dawdling", 0.5});
        begun.release();
        letGo.wait(false);
        return true;
    }
};

// From 0,0 to 2,0, by way of a cell or of a point between cells.
struct Diamond {
    static std::size_t size() { return 4; }
    static Spot spotOf(Cell node) {
        return std::array<Spot, 4>{{{0, 0}, {1, 1}, {0.5, 0.5}, {2, 0}}}[node - 1];
    }
    static Cost estimate(Cell node) { return node == 3 ? 2 * straightCost : 0; }
    static bool isEnd(Cell node) { return node == 4; }
    static void forEachLink(Cell node, const Nodes& /*nodes*/, auto offer) {
        if (node == 1) {
            offer(2, straightCost);
            offer(3, straightCost);
        } else {
            offer(4, (node == 2 ? 4 : 2) * straightCost);
        }
    }
};

const Map& smallMap() {
    static const Map map = mapOf("S.....|.##...|.##.#.|....#E");
    return map;
}

} // namespace

class PreparingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFirstQueryWaits_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"astar", "jps", "subgoal", "hub-labels"}) {
            QTest::newRow(name) << name;
        }
    }
    void onlyTheFirstQueryWaits() {
        QFETCH(QString, name);
        const Options options{.algorithm = name.toStdString(),
                              .heuristic =
                                  name == "astar" ? Heuristic::Landmarks : Heuristic::Auto};
        Solver solver(smallMap().grid);
        const Preparation first = solver.solve(smallMap().markers, options).preparation;
        QVERIFY(first.seconds > 0 && first.waited > 0 && first.bytes > 0);
        Solver other(solver.terrain());
        for (Solver* each : {&solver, &other}) {
            const Preparation again = each->solve(smallMap().markers, options).preparation;
            QVERIFY(again.seconds == first.seconds && again.bytes == first.bytes);
            QCOMPARE(again.waited, 0);
        }
        QCOMPARE(solver.solve(smallMap().markers).preparation.bytes, 0U);
    }

    void aTableCountsOnceWithItsParts() {
        const Terrain terrain(Grid(2, 2));
        terrain.table<Part>(Deadline());
        Ledger ledger;
        terrain.table<Whole>(Deadline().charging(ledger));
        terrain.table<Whole>(Deadline().charging(ledger));
        QCOMPARE(ledger.total().bytes, 120U);
    }

    void whoeverWaitsHearsTheHeadway() {
        const Terrain terrain(Grid(2, 2));
        const std::jthread maker([&] { terrain.table<Slow>(Deadline()); });
        Slow::begun.acquire();
        std::vector<Headway> heard;
        Ledger ledger;
        ledger.listener = [&](Headway headway) {
            heard.push_back(headway);
            Slow::letGo = true;
            Slow::letGo.notify_all();
        };
        QVERIFY(terrain.table<Slow>(Deadline().charging(ledger)));
        QCOMPARE(heard.front().share, 0.5);
        QVERIFY(heard.back() == Headway());
    }

    void aViewShowsTheHeadwayUntilTheRunIsDone() {
        const auto trace = std::make_shared<Trace>(smallMap(), settled({}), narratorFor({}));
        Recorder(*trace).report({"linking the corners", 0.25});
        RunView view(Run::Output{.trace = trace});
        QCOMPARE(view.caption().verdict, "Preparing");
        QCOMPARE(view.caption().figures.at(0), "linking the corners, 25%");
        view.update({.trace = trace, .done = true});
        QCOMPARE(view.caption().verdict, "");
    }

    void aStopEndsATaskBetweenItems() {
        std::stop_source source;
        std::atomic<std::size_t> done = 0;
        QVERIFY(!prepareInParallel("", 100'000, Deadline(noTimeLimit, source.get_token()),
                                   [&](std::size_t) {
                                       source.request_stop();
                                       ++done;
                                   }));
        QVERIFY(done <= std::max(std::thread::hardware_concurrency(), 1U));
    }

    void aRunSaysWhenItsTablesWereThere() {
        const auto terrain = std::make_shared<SharedTerrain>(smallMap().grid);
        for (const char* verdict : {"Prepared", "Prepared earlier"}) {
            RunView view(runToEnd({terrain, smallMap().markers, {.algorithm = "subgoal"}}));
            QCOMPARE(view.leadIn(), 3);
            view.seek(1);
            QCOMPARE(view.note().phase, Phase::Prepare);
            QCOMPARE(view.caption().verdict, verdict);
            view.seek(4);
            QCOMPARE(view.note().phase, Phase::Search);
            QCOMPARE(view.caption().figures.at(0), "1 expanded");
        }
    }

    void aRefusalSaysWhatToUse() {
        const auto messageOf = [](const char* map, Moves moves) -> QString {
            try {
                return solve(mapOf(map), {"subgoal", moves}).found() ? "found" : "";
            } catch (const Refusal& refusal) {
                return refusal.what();
            }
        };
        QCOMPARE(
            messageOf("S2E", Moves::Diagonal),
            "subgoal needs open cells that all weigh the same; on mixed weights, use astar with landmarks, hpa, or jps if the weights come in large patches");
        QCOMPARE(messageOf("S.E", Moves::Squeeze),
                 "subgoal needs the move rule diagonal; for squeeze, use jps");
        QCOMPARE(solve({Grid(3, 1, 7), {{{0, 0}}, {{2, 0}}}}, {"subgoal"}).cost, 14);
    }

    void aComparisonLeavesOutWhatRefuses() {
        int refusals = 0;
        const auto rows = compare(mapOf("S2E"), {{"subgoal"}, {"jps"}},
                                  {.onRefusal = [&](const Refusal&) { ++refusals; }});
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].options.algorithm, "jps");
        QCOMPARE(refusals, 1);
    }

    void aGraphsNodesNeedNotBeCells() {
        const Map map{Grid(3, 2), {{{0, 0}}, {{2, 0}}}};
        const Options options = settled({});
        const auto trace = std::make_shared<Trace>(map, options, narratorFor(options));
        {
            const Terrain terrain(map.grid);
            Workspace workspace(terrain);
            const Estimate none(terrain);
            Recorder recorder(*trace);
            Diamond graph;
            Heap open(Ties::Newest);
            const GraphPath found = searchGraph(
                {terrain, workspace, map.markers, options, none, none, Deadline(), &recorder},
                graph, std::array<Cell, 1>{1}, open);
            QCOMPARE(found.nodes, (std::vector<Cell>{1, 3, 4}));
            QCOMPARE(found.cost, 3 * straightCost);
            recorder.publish();
        }
        RunView view(Run::Output{.trace = trace});
        view.seek(2);
        const std::vector<RunView::Node> open = view.openList(9);
        QCOMPARE(open.size(), 2U);
        QVERIFY(open[0].spot == Spot(0.5, 0.5) && open[0].values == Values({1, 2, 3}));
        QVERIFY(open[1].parent == Spot(1, 1) && open[1].values == Values({5, 0, 5}));
        view.seek(3);
        QVERIFY(view.node({2, 0}).parent == Spot(0.5, 0.5));
    }
};

PATHLIGHT_SUITE(PreparingTest)
#include "preparing_test.moc"
