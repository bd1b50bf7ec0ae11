#pragma once

#include "core/engine/neighbours.h"
#include "core/query/deadline.h"

namespace pathlight {

// Many paths of one length join two cells. The canonical one takes its diagonal steps first (with
// straight moves, its vertical steps), so from most cells only a few steps need trying.
class Pruning {
public:
    Pruning(const Terrain& terrain, Moves moves);

    // False if the deadline passes first.
    bool prepare(const Deadline& deadline);
    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + mixed_.size(); }

    // The steps that continue a canonical path which entered the cell going in `direction`.
    template <Charge charge = Charge::Weighted>
    [[nodiscard]] Directions successors(Cell cell, int direction) const {
        return isMixed<charge>(cell) ? legal_[terrain_->around(cell)]
                                     : successors_[direction][terrain_->around(cell)];
    }
    // Those of them that the path would not take in the open.
    [[nodiscard]] Directions forced(Cell cell, int direction) const {
        return successors(cell, direction) & ~natural_[direction];
    }
    // Whether there are any, among equal weights.
    [[nodiscard]] bool forces(Directions around, int direction) const {
        return (successors_[direction][around] & ~natural_[direction]) != 0;
    }
    // The steps that it takes in the open: straight on, and to each side of a leading direction.
    [[nodiscard]] Directions natural(int direction) const { return natural_[direction]; }
    // The directions that it takes first.
    [[nodiscard]] Directions leading() const { return leading_; }

    // Where weights differ within a cell's 3×3, equal lengths are not equal costs, and nothing is
    // pruned.
    template <Charge charge = Charge::Weighted>
    [[nodiscard]] bool isMixed(Cell cell) const {
        return charge == Charge::Weighted && !mixed_.empty() && mixed_[cell] != 0;
    }

private:
    void findMixed(Point first, int count);

    const Terrain* terrain_;
    const StepTable& legal_;
    std::array<Directions, directionCount> natural_{};
    std::array<StepTable, directionCount> successors_{};
    Directions leading_ = 0;
    std::vector<Directions> mixed_; // none until the map has weights
};

} // namespace pathlight
