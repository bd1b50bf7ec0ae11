#include "tests/support/witness.h"

#include "core/trace/recorder.h"

namespace pathlight::test {
namespace {

class Witness : public Recorder {
public:
    explicit Witness(Trace& trace) : Recorder(trace), layout_(trace.layout()) {}

    std::vector<Witnessed::Step> steps{1};

    void open(Side side, NodeId node, Way way, Cost parentsG) override {
        reach(Event::Open, side, node, way);
        Recorder::open(side, node, way, parentsG);
    }
    void improve(Side side, NodeId node, Way old, Way way, CellState state) override {
        const bool wasOpen = nodes().at({side, layout_.point(node)}).state == CellState::Open;
        reach(wasOpen ? Event::Improve : Event::Reopen, side, node, way);
        Recorder::improve(side, node, old, way, state);
    }
    void expand(Side side, NodeId node, Cost key, bool chosen) override {
        steps.push_back({{}, nodes()});
        const Witnessed::Id id{side, layout_.point(node)};
        nodes().at(id).state = CellState::Expanded;
        steps.back().deeds.push_back({Event::Expand, id, key, nodes()});
        Recorder::expand(side, node, key, chosen);
    }
    void forget(Side side, NodeId node, Way way, CellState state) override {
        nodes().erase({side, layout_.point(node)});
        Recorder::forget(side, node, way, state);
    }
    void tell(Note note, std::array<double, 2> plotted) override {
        steps.push_back({{}, nodes()});
        Recorder::tell(std::move(note), plotted);
    }

private:
    std::map<Witnessed::Id, Witnessed::Node>& nodes() { return steps.back().nodes; }

    void reach(Event::Kind kind, Side side, NodeId node, Way way) {
        const Witnessed::Id id{side, layout_.point(node)};
        nodes()[id] = {CellState::Open,
                       way.parent == noCell ? std::nullopt
                                            : std::optional(layout_.point(way.parent)),
                       way.g, ++versions_};
        steps.back().deeds.push_back({kind, id, 0, nodes()});
    }

    Layout layout_;
    int versions_ = 0;
};

} // namespace

Witnessed witness(const Map& map, const Options& options) {
    const auto trace = std::make_shared<Trace>(map, settled(options), narratorFor(options));
    Witness recorder(*trace);
    Solver(map.grid).solve(map.markers, options, {}, &recorder);
    // With no result, the view tells the last step like any other.
    return {{.trace = trace}, std::move(recorder.steps)};
}

} // namespace pathlight::test
