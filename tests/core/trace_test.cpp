// What a trace can hold beyond a search of cells.
#include "core/engine/best_first.h"
#include "core/engine/search_narrator.h"
#include "core/search/run_view.h"
#include "tests/core/helpers.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Nodes in a row, each joined to the next at a cost of 1, and to the one after at 3.
struct Chain : UsualSpace {
    static constexpr bool links = true;
    NodeId last;

    void forEachNeighbour(Cell node, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        for (const int ahead : {1, 2}) {
            if (node + ahead <= last) {
                offer(node + ahead, Way{node, nodes.g(node) + (2 * ahead - 1) * straightCost});
            }
        }
    }
};

std::shared_ptr<Trace> emptyTrace(const char* text) {
    const Options options{.algorithm = "dijkstra"};
    return std::make_shared<Trace>(mapOf(text), settled(options), narratorFor(options));
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void theLoopSearchesNodesThatAreNoCells() {
        constexpr int corners = 300;
        const auto trace = emptyTrace("S..|..E");
        RunView view(Run::Output{.trace = trace}); // before there are any
        Recorder recorder(*trace);
        Chain chain;
        for (int i = 0; i < corners; ++i) {
            chain.last = recorder.addNode({float(i) + 0.5F, 0.5F});
        }
        Nodes nodes(trace->layout(), corners);
        Heap open(Ties::Newest);
        const auto none = [](Cell) { return Cost{0}; };
        BestFirst search(chain, LowestG{}, none, open, nodes, &recorder);
        search.start(chain.last + 1 - corners);
        search.run([&](Cell node) { return node == chain.last; }, Deadline());
        recorder.publish();

        view.update({.trace = trace});
        view.seek(corners);
        QCOMPARE(view.playhead()->g(chain.last), (corners - 1) * straightCost);
        view.seek(2);
        QCOMPARE(view.note().sentence,
                 "Took (1.5,0.5), with g 1: that was the lowest on its open list. It opened 1 cell "
                 "and found a cheaper way to 1 cell.");
        const std::vector<RunView::Node> list = view.openList(10);
        QCOMPARE(list.size(), 2U);
        QVERIFY(list[0].spot == Spot(2.5, 0.5) && list[0].parent == Spot(1.5, 0.5));
        QCOMPARE(list[1].values[0], 4);
        const auto spotsOf = [shapes = view.shapes()](Role role) {
            std::size_t count = 0;
            for (const Shape* shape : shapes) {
                count += shape->role == role ? shape->spots.size() : 0;
            }
            return count;
        };
        QCOMPARE(spotsOf(Role::Open), 2U);
        QCOMPARE(spotsOf(Role::Expanded), 2U);
        QCOMPARE(spotsOf(Role::Link) / 2, 3U);
    }

    void theMapChangesWithinAPhase() {
        const auto trace = emptyTrace("S..E");
        Recorder recorder(*trace);
        recorder.tell({.phase = Phase::Prepare});
        recorder.tell({.phase = Phase::Walk});
        recorder.change({1, 0}, 1, wall);
        recorder.tell({.phase = Phase::Walk});
        recorder.change({1, 0}, wall, 7);
        recorder.publish();

        RunView view(Run::Output{.trace = trace});
        for (const auto& [step, weight] : {std::pair{3, 7}, {1, 1}, {2, 0}, {3, 7}}) {
            view.seek(step);
            QCOMPARE(int(view.grid()->at({1, 0})), weight);
            QCOMPARE(view.note().phase, step == 1 ? Phase::Prepare : Phase::Walk);
        }
        QCOMPARE(int(trace->map().grid.at({1, 0})), 1);
    }

    void aGridSearchTakesOneEventADeed() {
        Random random(1);
        Map map{Grid(60, 60), {{{0, 0}}, {{59, 59}}}};
        for (int i = 0; i < 60 * 60; ++i) {
            map.grid.set({i % 60, i / 60}, random.between(1, 255));
        }
        for (const char* name : {"astar", "dijkstra", "bfs", "dfs", "best-first"}) {
            const auto trace = outputOf(map, {name}).trace;
            for (std::size_t i = 0; i < trace->published().events; ++i) {
                QVERIFY2(trace->event(i).hasLine(), name);
            }
        }
        QCOMPARE(sizeof(Event), 8U);
    }
};

PATHLIGHT_SUITE(TraceTest)
#include "trace_test.moc"
