// Holds a path that leaves the grid's moves against the shortest at any angle.
#pragma once

#include "core/search/solver.h"

namespace pathlight {

// `visibility`, for the same agent and move rule. Nothing if these options keep to the grid's
// moves, or visit stations.
std::optional<Options> anyAngleYardstickFor(const Options& options);

// Its path. Nothing if there is no such yardstick, or it refuses the map or finds no path.
std::optional<Result> shortestAtAnyAngle(Solver& solver, const Markers& markers,
                                         const Options& options, const std::stop_token& stop);

// Why a path that turns at the centres of cells is longer.
constexpr const char* whyCornersWin =
    "A path is shortest if it bends at the very corners of walls, and this one can turn only at "
    "the centres of cells.";

// Adds how the two compare to the conclusion of a run.
void holdAgainstAnyAngle(Note& conclusion, const Result& result, const Result& shortest);

} // namespace pathlight
