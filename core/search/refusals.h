// What an algorithm says to a query that lacks one of its `Needs`.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

// Each is empty for an algorithm that has no such need.
std::string refusalOfMoves(const Algorithm& algorithm, Moves moves);
std::string refusalOfMixedWeights(const Algorithm& algorithm);

} // namespace pathlight
