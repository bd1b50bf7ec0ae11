// What the four route algorithms share: rule out the stops that are out of reach, measure the legs,
// let a planner put stops in order, and turn that order into a path.
#pragma once

#include "core/route/best_so_far.h"
#include "core/route/budget.h"

namespace pathlight::route {

constexpr double defaultTimeLimit = 10;

// A planner is called only when there is a route, and every station lies between a start and an
// end. Without a budget, the stations are all joined.
struct Plan {
    const Legs& legs;
    const Deadline& deadline;
    BestSoFar& soFar; // the planner leaves its route here
    Cost budget = 0;
    std::vector<int> stations = legs.stopsThat(&Stop::isStation);
};

enum class PlanStatus : std::uint8_t { Proven, Unproven, CutShort };

using Planner = PlanStatus (*)(const Plan&);
using StopsOf = std::vector<Stop> (*)(const Markers&);

// A route without a budget must visit every station. One with a budget may skip any.
Result planRoute(const Job& job, StopsOf stopsOf, Planner planner, Cost budget = noBudget);

} // namespace pathlight::route
