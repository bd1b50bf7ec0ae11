// Every algorithm. The window, the command line and the contract tests all read this list.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

const std::vector<Algorithm>& catalog();

// Throws InputError, listing the names, when there is none of that name.
const Algorithm& findAlgorithm(std::string_view name);

// `astar`, or `visit-all` when there are stations.
std::string defaultAlgorithm(const Markers& markers);

// The options as a run uses them: `Auto` becomes a heuristic, an algorithm that takes none has
// `Zero`, the time limit is set, and whatever else the algorithm does not take is at its default.
// Throws InputError for a number out of range.
Options settled(const Options& options);

// Whether a path found with these options is sure to cost the least, on a map with weights or
// without. For a route: whether a run that finishes is sure to give the best one.
bool promisesLeastCost(const Options& options, bool weighted);

} // namespace pathlight
