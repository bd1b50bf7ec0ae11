#pragma once

#include "core/engine/terrain.h"
#include "core/query/body.h"

namespace pathlight::walk {

// A cell that the walker now believes to have another weight, or to have room for it or no more.
struct Surprise {
    Cell cell;
    bool isCheaper;
};

// The map as the walker believes it, in the form that planners read. Unlike a Terrain, it changes a
// cell at a time.
class Belief : public Layout {
public:
    Belief(Grid grid, const Options& options);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    // Adds what that changes for the walker to `news`.
    void set(Point cell, Weight weight, std::vector<Surprise>& news);

    // `wall` where the walker cannot stand.
    [[nodiscard]] Weight weight(Cell cell) const { return weights_[cell]; }
    // None from a wall. Each can also be taken backwards.
    [[nodiscard]] Directions moves(Cell from) const {
        return weights_[from] == wall ? 0 : steps_[around_[from]];
    }
    [[nodiscard]] Cost cost(Cell from, int direction) const {
        return lengthOf(direction) * weights_[neighbour(from, direction)];
    }
    // Of the same move, from that neighbour to here.
    [[nodiscard]] Cost costBack(Cell to, int direction) const {
        return lengthOf(direction) * weights_[to];
    }
    [[nodiscard]] Weight heaviest() const { return heaviest_; } // that it has ever held

    // The move with the least cost + rest(neighbour), and that sum. The first wins a tie.
    struct Choice {
        int direction = 0;
        Cost total = infiniteCost; // if there is no move, or no neighbour with a finite rest
    };
    [[nodiscard]] Choice bestMove(Cell from, auto rest) const {
        Choice best;
        const Directions legal = moves(from);
        if (legal == 0) { // as on the border, which has no neighbours to look at
            return best;
        }
#pragma GCC unroll 8
        for (int direction = 0; direction < directionCount; ++direction) {
            const Cost barred = Cost(!has(legal, direction)) * infiniteCost;
            const Cost total = barred + cost(from, direction) + rest(neighbour(from, direction));
            best = total < best.total ? Choice{direction, total} : best;
        }
        return best;
    }

    // The moves for which `test(direction)` holds. It tries all eight, which is quicker than a
    // branch that the processor would guess wrong.
    [[nodiscard]] Directions movesWhere(Cell from, auto test) const {
        unsigned passed = 0;
#pragma GCC unroll 8
        for (int direction = 0; direction < directionCount; ++direction) {
            passed |= unsigned(test(direction)) << direction;
        }
        return passed & moves(from);
    }

    // A cell and its neighbours: those whose moves can change along with it.
    void forEachNear(Cell cell, auto visit) const {
        visit(cell);
        for (int direction = 0; direction < directionCount; ++direction) {
            visit(neighbour(cell, direction));
        }
    }

private:
    void stand(Point cell, Weight weight, std::vector<Surprise>& news);

    Grid grid_;
    Body body_;
    Grid ground_; // kept up only for a body that does not fit everywhere
    const StepTable& steps_;
    std::vector<Weight> weights_;
    std::vector<Directions> around_; // the neighbours where it can stand
    Weight heaviest_ = 1;
};

} // namespace pathlight::walk
