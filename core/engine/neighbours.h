// Successors tell a search where it can go from a cell. Each kind has:
//   forEach(cell, nodes, recorder, reach)  calls reach(next, g, direction, parent) for each cell
//                                          that it can give a lower g
//   parent(cell, nodes)                    the parent of a reached cell that is no source
//   link(cell, parent)                     remembers a parent, where the direction does not tell it
//   dearestStep()                          the most that g can rise at once, for sizing buckets
//   deadlineEvery                          how many expansions pass between looks at the deadline
#pragma once

#include "core/engine/nodes.h"
#include "core/engine/terrain.h"

#include <algorithm>

namespace pathlight {

class Recorder;

// What a step adds to g.
enum class Charge : std::uint8_t {
    One,      // the same for every step
    Length,   // enough on a map without weights
    Weighted, // its length times the weight of the cell entered
};

// Every neighbour that the move rule allows.
template <Charge charge>
class Neighbours {
public:
    static constexpr unsigned deadlineEvery = 256;

    Neighbours(const Terrain& terrain, Moves moves, Side side = Side::Forward)
        : terrain_(terrain), steps_(stepTable(moves)), reach_(side == Side::Forward ? 1 : 0) {}

    [[nodiscard]] Directions legal(Cell cell) const { return steps_[terrain_.around(cell)]; }

    [[nodiscard]] Cost stepCost(Cell from, int direction) const {
        if constexpr (charge == Charge::Weighted) {
            return lengthOf(direction) *
                   terrain_.weight(terrain_.neighbour(from, direction, reach_));
        }
        return charge == Charge::One ? straightCost : lengthOf(direction);
    }

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, Reach reach) const {
        const auto costOf = [&](int direction) { return stepCost(cell, direction); };
        const Cost g = nodes.g(cell);
        for (const int direction :
             Each(legal(cell) & nodes.improvedAround(cell, terrain_.stride(), costOf))) {
            reach(terrain_.neighbour(cell, direction), g + costOf(direction), direction, cell);
        }
    }

    [[nodiscard]] Cell parent(Cell cell, const Nodes& nodes) const {
        return terrain_.neighbour(cell, nodes.direction(cell), -1);
    }
    void link(Cell /*cell*/, Cell /*parent*/) const {}
    [[nodiscard]] Cost dearestStep() const { return diagonalCost * terrain_.heaviest(); }

protected:
    const Terrain& terrain_;

private:
    const StepTable& steps_;
    int reach_; // how far ahead the cell entered is: a backward search is already in it
};

// The points from a source to this reached cell, by way of its parents.
template <class Successors>
std::vector<Point> followParents(Cell cell, const Layout& layout, const Nodes& nodes,
                                 const Successors& successors) {
    std::vector<Point> points{layout.point(cell)};
    while (nodes.g(cell) != 0) {
        cell = successors.parent(cell, nodes);
        points.push_back(layout.point(cell));
    }
    std::reverse(points.begin(), points.end());
    return points;
}

} // namespace pathlight
