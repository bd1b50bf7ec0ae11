#pragma once

#include "core/engine/algorithm.h"
#include "core/prepare/areas.h"
#include "core/route/plan.h"

namespace pathlight::route {

// A route to have in hand while the floods measure the legs, which on a large map takes seconds.
// The planner orders the stops as if there were no walls or weights. The result has no path when
// the floods will be quick anyway, and when the deadline passes first.
Result draftRoute(const Job& job, const Areas& areas, const std::vector<Stop>& stops,
                  Planner planner, Cost budget);

} // namespace pathlight::route
