// What the four route algorithms share: measure the legs, let a planner put stops in order, and
// turn that order into a path.
#pragma once

#include "core/route/best_so_far.h"

namespace pathlight::route {

constexpr double defaultTimeLimit = 10;

// A planner is called only when some start reaches some end within the budget.
struct Plan {
    const Legs& legs;
    const Deadline& deadline;
    BestSoFar& soFar; // the planner leaves its route here
    Cost budget = 0;
    // Those between a start and an end. The planner removes any others that it finds unreachable.
    std::vector<int> stations;
};

enum class PlanStatus : std::uint8_t { Proven, Unproven, CutShort, NoRoute };

using Planner = PlanStatus (*)(Plan&);

constexpr Cost noBudget = infiniteCost - 1;
// A maximum cost as a whole number. A cost that was printed to six decimals still fits its maximum.
Cost budgetFor(double maxCost);

Result planRoute(const Job& job, std::vector<Stop> stops, Planner planner, Cost budget = noBudget);

} // namespace pathlight::route
