// Measures the legs: one flood from each stop, on all cores.
#pragma once

#include "core/engine/algorithm.h"
#include "core/prepare/areas.h"
#include "core/route/route_narrator.h"

namespace pathlight::route {

struct MeasuredLegs {
    Legs legs;
    std::int64_t expanded = 0;
    bool complete = false; // false when the deadline passed first
};

// A flood ends once it has met every stop that it can reach, or when the budget is spent. The notes
// that it records show `best` as the best route so far.
MeasuredLegs measureLegs(const Job& job, const Areas& areas, std::vector<Stop> stops, Cost budget,
                         const Tour* best);

} // namespace pathlight::route
