// What a search tells its recorder.
#pragma once

#include "core/engine/open_list.h"
#include "core/engine/priority.h"
#include "core/trace/recorder.h"

namespace pathlight {

// The search's own priority, estimate and kind of open list, for whoever shows the run.
template <Priority Rule>
[[gnu::noinline]] Ordering orderingOf(Rule priority, const auto& estimate,
                                      const OpenList auto& open) {
    const auto rehearse = [empty = open.spare()](std::span<const Ordering::Waiting> waiting,
                                                 std::size_t limit) {
        auto list = empty;
        for (const auto& [node, key, h] : waiting) {
            list.push({node, 0}, key, h);
        }
        std::vector<NodeId> order(std::min(limit, waiting.size()));
        std::ranges::generate(order, [&] { return list.pop().cell(); });
        return order;
    };
    return {[estimate](NodeId node) { return Rule::usesH ? estimate(node) : 0; }, priority.key,
            rehearse};
}

// Before the nodes are told of it.
void recordWay(auto& recorder, Side side, const Nodes& nodes, Cell cell, Way way) {
    if (const CellState state = nodes.state(cell); state != CellState::Unseen) {
        recorder.improve(side, cell, nodes.way(cell), way, state);
    } else {
        recorder.open(side, cell, way, way.parent == noCell ? 0 : nodes.g(way.parent));
    }
}

// Takes the nodes, and empties the list.
[[gnu::noinline]] LastState lastStateOf(Nodes& nodes, OpenList auto& open) {
    const auto kept = std::make_shared<Nodes>(nodes.release());
    LastState last{[kept](NodeId node) { return kept->state(node); },
                   [kept](NodeId node) { return kept->way(node); },
                   {}};
    // Each is set aside as it comes, so that none is listed twice.
    while (!open.empty()) {
        if (const Entry entry = open.pop(); kept->isOpenBy(entry.cell(), entry.direction())) {
            last.openList.push_back(entry.cell());
            kept->expand(entry.cell());
        }
    }
    for (const NodeId node : last.openList) {
        kept->open(node, kept->g(node), kept->direction(node));
    }
    return last;
}

} // namespace pathlight
