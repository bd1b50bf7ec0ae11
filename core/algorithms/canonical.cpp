// Canonical A*: the search loop with the successors of JPS, one step at a time.
#include "core/engine/one_way.h"
#include "core/prepare/pruning.h"

namespace pathlight {
namespace {

template <Charge charge>
class CanonicalNeighbours : public Neighbours<charge> {
public:
    explicit CanonicalNeighbours(const Job& job)
        : Neighbours<charge>(job.terrain, job.options.moves),
          pruning_(job.workspace.table<Pruning>(job.options.moves)),
          prunes_(!canOverestimate(job.options)) {}

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Recorder* recorder, Reach reach) const {
        const Cost g = nodes.g(cell);
        Directions steps = 0;
        // Pruning is sound only if cells are expanded at their least cost.
        if (prunes_ && g != 0) [[likely]] {
            steps = pruning_.successors<charge>(cell, nodes.direction(cell));
            if (recorder) {
                recorder->forced(cell, pruning_.forced(cell, nodes.direction(cell)));
            }
        } else {
            steps = this->legal(cell);
        }
        for (const int direction : Each(steps)) {
            const Cell next = this->terrain_.neighbour(cell, direction);
            if (const Cost nextG = g + this->stepCost(cell, direction);
                nodes.isImprovedBy(next, nextG)) {
                reach(next, nextG, direction, cell);
            }
        }
    }

private:
    const Pruning& pruning_;
    bool prunes_;
};

template <Charge charge>
Result search(const Job& job) {
    CanonicalNeighbours<charge> neighbours(job);
    return searchOneWay<ByF>(job, neighbours);
}

Result search(const Job& job) {
    if (!job.workspace.table<Pruning>(job.options.moves).prepare(job.deadline)) {
        return noPath(true);
    }
    return job.terrain.weighted() ? search<Charge::Weighted>(job) : search<Charge::Length>(job);
}

} // namespace

Algorithm canonicalAstar() {
    return {.name = "canonical-astar",
            .title = "Canonical A*",
            .summary = "A* that follows only one of the many equal ways to each cell.",
            .promise = Promise::LeastCost,
            .order = Order::LowestF,
            .settings = {&setting::heuristic, &setting::heuristicWeight, &setting::ties},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h",
                                              {{"  find its forced neighbours", {Cue::Forced}},
                                               {"  for those, and the ones ahead:"}}),
            .run = search};
}

} // namespace pathlight
