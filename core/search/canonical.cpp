// Canonical A*: the search loop with the successors of JPS, one step at a time.
#include "core/search/one_way.h"
#include "core/search/pruning.h"

namespace pathlight {
namespace {

class CanonicalNeighbours : public Neighbours<Charge::Weighted> {
public:
    explicit CanonicalNeighbours(const Job& job)
        : Neighbours(job.terrain, job.options.moves),
          pruning_(job.workspace.table<Pruning>(job.options.moves)), recorder_(job.recorder),
          prunes_(!canOverestimate(job.options)) {}

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Reach reach) const {
        const Cost g = nodes.g(cell);
        // Pruning is sound only if cells are expanded at their least cost.
        const bool pruned = prunes_ && g != 0;
        if (recorder_ && pruned) [[unlikely]] {
            recorder_->forced(cell, pruning_.forced(cell, nodes.direction(cell)));
        }
        for (const int direction :
             Each(pruned ? pruning_.successors(cell, nodes.direction(cell)) : legal(cell))) {
            const Cell next = terrain_.neighbour(cell, direction);
            if (const Cost nextG = g + stepCost(cell, direction); nodes.isImprovedBy(next, nextG)) {
                reach(next, nextG, direction, cell);
            }
        }
    }

private:
    const Pruning& pruning_;
    Recorder* recorder_;
    bool prunes_;
};

Result search(const Job& job) {
    CanonicalNeighbours neighbours(job);
    return searchOneWay(job, neighbours, Key{Estimate(job.options, job.markers.ends)});
}

} // namespace

Algorithm canonicalAstar() {
    return {.name = "canonical-astar",
            .title = "Canonical A*",
            .summary = "A* that follows only one of the many equal ways to each cell.",
            .promise = Promise::LeastCost,
            .order = Order::LowestF,
            .takes = {.heuristic = true, .heuristicWeight = true, .ties = true},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h",
                                              {{"  find its forced neighbours", {Cue::Forced}},
                                               {"  for those, and the ones ahead:"}}),
            .run = search};
}

} // namespace pathlight
