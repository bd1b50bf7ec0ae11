#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/search_narrator.h"

namespace pathlight {

// The result has its path, and no cost.
Result astarSearch(const Job& job);

// For the searches that are A* with other neighbours.
Wording astarWording();

} // namespace pathlight
