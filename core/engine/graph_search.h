// Runs the search loop as A* on a graph of numbered nodes, such as a map's corners.
#pragma once

#include "core/engine/graph_recorder.h"
#include "core/engine/one_way.h"

namespace pathlight {

// Its nodes are numbered from 1 up to `size()`, since 0 is noCell. No two that one search reaches
// may lie at the centre of the same cell.
//
// `forEachLink(node, nodes, offer)` calls `offer(next, cost)` for each link from an expanded node.
// `nodes` knows that node's parent, for a graph that prunes by it.
template <class Links>
concept NodeGraph = requires(Links graph, Cell node, const Nodes nodes, void (*offer)(Cell, Cost)) {
    { graph.size() } -> std::convertible_to<std::size_t>;
    { graph.spotOf(node) } -> std::convertible_to<Spot>;
    { graph.estimate(node) } -> std::same_as<Cost>;
    { graph.isEnd(node) } -> std::same_as<bool>;
    graph.forEachLink(node, nodes, offer);
};

template <NodeGraph Links>
class AlongLinks : public UsualSpace {
public:
    using Watcher = GraphRecorder;
    static constexpr bool links = true;
    static constexpr unsigned deadlineEvery = 8; // a node can have thousands of links

    explicit AlongLinks(Links& graph) : graph_(graph) {}

    void forEachNeighbour(Cell node, const Nodes& nodes, Watcher* /*recorder*/, auto offer) {
        graph_.forEachLink(node, nodes, [&, g = nodes.g(node)](Cell next, Cost cost) {
            offer(next, Way{node, g + cost});
        });
    }

private:
    Links& graph_;
};

// Nodes that one solver's searches of graphs reuse, with room for so many.
Nodes& graphNodes(const Job& job, std::size_t size);

struct GraphPath {
    Result result;                // with no path and no cost
    std::vector<Cell> nodes = {}; // from a start to an end, if there is a way
    Cost cost = 0;
};

// The open list must be empty. A graph that measures more finely than in Costs gives the `scale` to
// those, and its narrator applies it to the values.
template <NodeGraph Links>
[[gnu::flatten]] GraphPath searchGraph(const Job& job, Links& graph, std::span<const Cell> starts,
                                       OpenList auto& open, double scale = 1) {
    std::optional<GraphRecorder> recorder;
    if (job.recorder) {
        recorder.emplace(
            *job.recorder, job.terrain, [&](Cell node) { return Spot(graph.spotOf(node)); }, scale);
    }
    AlongLinks space(graph);
    const auto estimate = [&](Cell node) { return graph.estimate(node); };
    Nodes& nodes = graphNodes(job, graph.size());
    BestFirst search(space, LowestF{}, estimate, open, nodes, recorder ? &*recorder : nullptr);
    for (const Cell start : starts) {
        search.start(start);
    }
    const Cell end = search.run([&](Cell node) { return graph.isEnd(node); }, job.deadline);

    GraphPath found = end == noCell
                          ? GraphPath{noPath(search.openCount() > 0)}
                          : GraphPath{{.status = Status::Found}, nodes.chainTo(end), nodes.g(end)};
    found.result.expanded = search.expanded();
    found.result.largestOpen = search.largestOpen();
    search.finish();
    return found;
}

} // namespace pathlight
