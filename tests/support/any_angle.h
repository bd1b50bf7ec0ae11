// The shortest path at any angle, by brute force. None of this uses the solvers' own code.
#pragma once

#include "core/map/map.h"
#include "core/map/moves.h"

namespace pathlight::test {

// The length of a line through centres and corners, or nothing if it enters a wall or the seam
// between two, or passes where two meet at a corner and may not.
std::optional<double> lineLength(const Grid& grid, Moves moves, const std::vector<Spot>& line);

// Dijkstra over the starts, the ends and every corner of every wall.
std::optional<double> shortestLength(const Map& map, Moves moves);

} // namespace pathlight::test
