// A space tells a search where it can go from a cell.
#pragma once

#include "core/engine/nodes.h"
#include "core/engine/terrain.h"
#include "core/trace/side.h"

#include <concepts>

namespace pathlight {

class Recorder;

// What a space is like unless it says otherwise.
struct UsualSpace {
    // Whom a search of it reports to.
    using Watcher = Recorder;
    // Whether a parent can be further off than a neighbouring cell.
    static constexpr bool links = false;
    // Whether it has a quicker test of its own, and offers only new cells and cheaper ways to open
    // ones.
    static constexpr bool offersOnlyBetter = false;
    // How many expansions pass between looks at the deadline.
    static constexpr unsigned deadlineEvery = 256;
};

// `forEachNeighbour` calls `offer(next, way)` for each way on from an expanded cell.
template <class Graph>
concept Space =
    std::derived_from<Graph, UsualSpace> &&
    requires(Graph space, Cell cell, Nodes nodes, typename Graph::Watcher* recorder,
             void (*offer)(Cell, Way)) { space.forEachNeighbour(cell, nodes, recorder, offer); };

// What a step adds to g.
enum class Charge : std::uint8_t {
    One,      // the same for every step
    Length,   // enough on a map without weights
    Weighted, // its length times the weight of the cell entered
};

// Every neighbour that the move rule allows.
template <Charge charge>
class Neighbours : public UsualSpace {
public:
    Neighbours(const Terrain& terrain, Moves moves, Side side = Side::Forward)
        : terrain_(terrain), steps_(stepTable(moves)), reach_(side == Side::Forward ? 1 : 0) {}

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        offerSteps(cell, nodes.g(cell), legal(cell), offer);
    }

    [[nodiscard]] Directions legal(Cell cell) const { return steps_[terrain_.around(cell)]; }

    [[nodiscard]] Cost stepCost(Cell from, int direction) const {
        if constexpr (charge == Charge::Weighted) {
            return lengthOf(direction) *
                   terrain_.weight(terrain_.neighbour(from, direction, reach_));
        }
        return charge == Charge::One ? straightCost : lengthOf(direction);
    }

    // The most that g can rise at once, for sizing buckets.
    [[nodiscard]] Cost dearestStep() const { return diagonalCost * terrain_.heaviest(); }

protected:
    void offerSteps(Cell cell, Cost g, Directions steps, auto offer) const {
        for (const int direction : Each(steps)) {
            offer(terrain_.neighbour(cell, direction),
                  Way{cell, g + stepCost(cell, direction), direction});
        }
    }

    const Terrain& terrain_;

private:
    const StepTable& steps_;
    int reach_; // how far ahead the cell entered is: a backward search is already in it
};

// The same neighbours, with all eight tested at once. That suits a search that spreads evenly, in
// which the processor cannot guess which of them will be cheaper.
template <Charge charge>
class CheaperNeighbours : public Neighbours<charge> {
public:
    static constexpr bool offersOnlyBetter = true;

    using Neighbours<charge>::Neighbours;

    void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, auto offer) const {
        const auto costOf = [&](int direction) { return this->stepCost(cell, direction); };
        this->offerSteps(cell, nodes.g(cell),
                         this->legal(cell) & nodes.improvedAround(cell, costOf), offer);
    }
};

} // namespace pathlight
