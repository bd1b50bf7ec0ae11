// Measures the legs: one flood from each stop, on all cores.
#pragma once

#include "core/route/legs.h"

namespace pathlight::route {

struct Survey {
    Legs legs;
    std::int64_t expanded = 0;
    bool complete = false; // false when the deadline passed first
};

Survey surveyLegs(const Job& job, std::vector<Stop> stops);

} // namespace pathlight::route
