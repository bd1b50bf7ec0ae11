#pragma once

#include "core/engine/terrain.h"
#include "core/query/result.h"

namespace pathlight {

// The true cost of a path that lists every cell.
double pathCost(const Terrain& terrain, std::span<const Point> path);

// Lists every cell of a path that is given by its jump points. From each to the next it goes
// diagonally and then straight; with straight moves, up or down and then across.
std::vector<Point> fillJumps(std::span<const Point> points, Moves moves);

// What that path costs on even ground, which is known without going through its cells.
double jumpCost(const Terrain& terrain, std::span<const Point> points, Moves moves);

// A result for a search that has no path, because it was cut short or because there is none.
Result noPath(bool cutShort);

} // namespace pathlight
