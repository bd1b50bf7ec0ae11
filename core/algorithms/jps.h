#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

// The result has every cell of its path, and no cost.
Result jumpPointSearch(const Job& job);

} // namespace pathlight
