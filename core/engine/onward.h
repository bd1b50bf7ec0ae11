#pragma once

#include "core/engine/neighbours.h"

namespace pathlight {

// The legal steps from a cell, less those to its parent and to the cells that the parent can step
// to itself. By the direction of the step into the cell.
const std::array<StepTable, directionCount>& onwardTables(Moves moves);

// The same successors as Neighbours on a map without weights, where one step is always cheaper than
// two. They suit a search that runs ahead in straight lines: there the processor guesses these
// branches, and begins the next cell early.
class OnwardNeighbours : public Neighbours<Charge::Length> {
public:
    OnwardNeighbours(const Terrain& terrain, Moves moves)
        : Neighbours(terrain, moves), onward_(onwardTables(moves)) {}

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        const Cost g = nodes.g(cell);
        const int stride = terrain_.stride();
        const unsigned steps =
            g == 0 ? legal(cell) : onward_[nodes.direction(cell)][terrain_.around(cell)];
#pragma GCC unroll 8
        for (int direction = 0; direction < directionCount; ++direction) {
            const Cell next = cell + offsets[direction].y * stride + offsets[direction].x;
            if (has(steps, direction)) {
                offer(next, Way{cell, g + lengthOf(direction), direction});
            }
        }
    }

private:
    const std::array<StepTable, directionCount>& onward_;
};

} // namespace pathlight
