// Successors tell a search where it can go from a cell. Each kind has:
//   forEach(cell, nodes, reach)  calls reach(next, g, direction, parent) for each cell that it can
//                                give a lower g
//   parent(cell, nodes)          the parent of a reached cell that is no source
//   link(cell, parent)           remembers a parent, where the direction does not tell it
#pragma once

#include "core/search/nodes.h"
#include "core/search/terrain.h"

#include <algorithm>

namespace pathlight {

// What a step adds to g.
enum class Charge : std::uint8_t {
    One,           // the same for every step
    Length,        // enough on a map without weights
    WeightEntered, // the rule
    WeightLeft,    // the rule, as a backward search meets it
};

constexpr Charge chargeFor(const bool weighted, Side side) {
    return !weighted               ? Charge::Length
           : side == Side::Forward ? Charge::WeightEntered
                                   : Charge::WeightLeft;
}

// Every neighbour that the move rule allows.
class Neighbours {
public:
    Neighbours(const Terrain& terrain, Moves moves, Charge charge)
        : terrain_(terrain), steps_(stepTable(moves)), charge_(charge) {}

    [[nodiscard]] Directions legal(Cell cell) const { return steps_[terrain_.around(cell)]; }

    [[nodiscard]] Cost stepCost(Cell from, int direction) const {
        switch (charge_) {
        case Charge::One:
            return straightCost;
        case Charge::Length:
            return lengthOf(direction);
        case Charge::WeightEntered:
            return lengthOf(direction) * terrain_.weight(terrain_.neighbour(from, direction));
        case Charge::WeightLeft:
            break;
        }
        return lengthOf(direction) * terrain_.weight(from);
    }

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Reach reach) const {
        forEachOf(legal(cell), cell, nodes, reach);
    }

    template <class Reach>
    void forEachOf(Directions directions, Cell cell, const Nodes& nodes, Reach reach) const {
        const Cost g = nodes.g(cell);
        // Testing all eight without a branch is faster than guessing which will pass.
        unsigned improved = 0;
#pragma GCC unroll 8
        for (int direction = 0; direction < directionCount; ++direction) {
            const Cell next = terrain_.neighbour(cell, direction);
            improved |= unsigned(nodes.isImprovedBy(next, g + stepCost(cell, direction)))
                        << direction;
        }
        for (const int direction : Each(improved & directions)) {
            reach(terrain_.neighbour(cell, direction), g + stepCost(cell, direction), direction,
                  cell);
        }
    }

    [[nodiscard]] Cell parent(Cell cell, const Nodes& nodes) const {
        return terrain_.neighbour(cell, nodes.direction(cell), -1);
    }
    void link(Cell /*cell*/, Cell /*parent*/) const {}

private:
    const Terrain& terrain_;
    const StepTable& steps_;
    Charge charge_;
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
