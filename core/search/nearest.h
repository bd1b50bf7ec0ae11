// Where to go when no end is in reach.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

// The markers that an algorithm is given on the agent's ground: see `keepToGround`. With `nearest`
// and no end in reach, their one end is the cell in reach that is nearest to an end in a straight
// line, the cheapest on a tie. Nothing if the deadline passes first.
std::optional<Markers> aimed(Markers markers, const Terrain& ground, Workspace& workspace,
                             const Options& used, const Deadline& deadline);

// The first, if several are as near.
Point nearestOf(std::span<const Point> ends, Point cell);

// What must pass `checkMarkers` where an end may be on a wall.
Markers withoutWalledEnds(const Grid& grid, Markers markers);

} // namespace pathlight
