// Plain, slow answers to hold the solvers against. None of this uses the solvers' own code.
#pragma once

#include "core/map/map.h"
#include "core/map/random.h"
#include "core/query/options.h"

#include <map>

namespace pathlight::test {

inline constexpr std::array allMoves{Moves::Straight, Moves::Diagonal, Moves::CutCorners,
                                     Moves::Squeeze};

// Rows of a text grid, split by newlines or by `|`.
Map mapOf(std::string_view text);
std::string textOf(const Map& map);

// An oblong map with walls, perhaps weights, and one to three starts and ends that may coincide.
Map randomMap(Random& random, int largestSide = 16, int stations = 0);

// What one step costs, or nothing if it is not allowed.
std::optional<double> stepCost(const Grid& grid, Moves moves, Point from, Point to);
// The same for a whole path that lists every cell.
std::optional<double> walkCost(const Grid& grid, Moves moves, const std::vector<Point>& path);

// Dijkstra's least cost, or number of steps, to every cell that can be reached.
std::map<Point, double> leastCosts(const Grid& grid, Moves moves, const std::vector<Point>& sources,
                                   bool countSteps = false);
std::optional<double> leastCost(const Map& map, Moves moves, bool countSteps = false);

// Equal to one part in ten million.
bool near(double a, double b);

} // namespace pathlight::test
