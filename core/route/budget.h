// Which costs fit a maximum.
#pragma once

#include "core/map/moves.h"

namespace pathlight::route {

constexpr Cost noBudget = infiniteCost - 1;

// The dearest route that fits. A cost that was shown and then typed as the maximum should fit it,
// so costs are rounded first: to the window's two decimals for a maximum with one or two, and
// otherwise to the commands' six. A whole number thus stays a hard limit.
Cost budgetFor(double maxCost, Unit unit);

} // namespace pathlight::route
