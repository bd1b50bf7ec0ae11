// Theta*: the search loop, where a neighbour may take the expanded cell's own parent as its parent
// if it can see it.
#include "core/engine/one_way.h"
#include "core/prepare/line_of_sight.h"

#include <cmath>

namespace pathlight {
namespace {

class Shortcuts {
public:
    static constexpr unsigned deadlineEvery = 16;

    explicit Shortcuts(const Job& job)
        : terrain_(job.terrain), moves_(job.options.moves),
          neighbours_(job.terrain, job.options.moves),
          clearance_(job.workspace.table<Clearance>(moves_)), parents_(job.workspace.parents()) {}

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, Reach reach) const {
        for (const int direction : Each(neighbours_.legal(cell))) {
            const Cell next = terrain_.neighbour(cell, direction);
            if (nodes.isExpanded(next)) {
                continue;
            }
            const Cost stepped = nodes.g(cell) + neighbours_.stepCost(cell, direction);
            const Cost direct = shortcut(parents_[cell], next, nodes);
            // Rounding must not put a turning point in the middle of a straight line.
            if (direct <= stepped + 1 && nodes.isImprovedBy(next, direct)) {
                reach(next, direct, direction, parents_[cell]);
            } else if (nodes.isImprovedBy(next, stepped + 1)) {
                reach(next, stepped, direction, cell);
            }
        }
    }

    [[nodiscard]] Cell parent(Cell cell, const Nodes& /*nodes*/) const { return parents_[cell]; }
    void link(Cell cell, Cell parent) { parents_[cell] = parent; }

private:
    // The g that a straight line from `from` would give `to`; infinite if it is of no use.
    [[nodiscard]] Cost shortcut(Cell from, Cell to, const Nodes& nodes) const {
        if (from == noCell || (nodes.isReached(to) && parents_[to] == from)) {
            return infiniteCost;
        }
        const Point gap = terrain_.point(to) - terrain_.point(from);
        const Cost atBest = nodes.g(from) + roundedCost(std::sqrt(gap.x * gap.x + gap.y * gap.y));
        if (!nodes.isImprovedBy(to, atBest)) {
            return infiniteCost; // without walking the line
        }
        const auto cost =
            segmentCost(terrain_, moves_, terrain_.point(from), terrain_.point(to), &clearance_);
        return cost ? nodes.g(from) + roundedCost(*cost) : infiniteCost;
    }

    const Terrain& terrain_;
    Moves moves_;
    Neighbours<Charge::Weighted> neighbours_;
    const Clearance& clearance_;
    ZeroedArray<Cell>& parents_;
};

Result search(const Job& job) {
    Shortcuts shortcuts(job);
    Heap open(job.options.ties); // a shortcut can lower f
    Result result = searchOneWay<ByF>(job, shortcuts, open, job.recorder);
    for (std::size_t i = 1; i < result.path.size(); ++i) {
        result.cost +=
            *segmentCost(job.terrain, job.options.moves, result.path[i - 1], result.path[i]);
    }
    return result;
}

} // namespace

Algorithm theta() {
    return {.name = "theta",
            .title = "Theta*",
            .summary = "A* that cuts straight across to any earlier turning point in sight.",
            .promise = Promise::AnyAngle,
            .order = Order::LowestF,
            .settings = {&setting::heuristic, &setting::heuristicWeight, &setting::ties},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h",
                                              {{"  for each neighbour not expanded:"},
                                               {"    come from the parent, if in sight"}}),
            .run = search};
}

} // namespace pathlight
