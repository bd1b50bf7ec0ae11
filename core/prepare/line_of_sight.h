#pragma once

#include "core/prepare/clearance.h"

#include <optional>

namespace pathlight {

// The cost of the straight segment between the centres of two cells, or nothing when it touches
// the inside of a wall, or passes exactly through a corner that the move rule forbids.
//
// The segment is cut into one equal piece for each column that it enters (each row, if it is
// steep), and a piece costs its length times the heaviest weight that the segment crosses in that
// column. Along a row, a column or a diagonal, that is what the steps cost.
//
// A clearance gives the same answer sooner, by striding over even ground. It also gives nothing
// rather than look at more than `patience` columns one by one.
std::optional<double> segmentCost(const Terrain& terrain, Moves moves, Point from, Point to,
                                  const Clearance* clearance = nullptr, int patience = maxSide);

constexpr Cost roundedCost(double cost) {
    return Cost((cost * straightCost * 2 + 1) / 2);
}

} // namespace pathlight
