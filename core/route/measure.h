// Measures the legs: one flood from each stop, on all cores.
#pragma once

#include "core/route/legs.h"
#include "core/trace/note.h"

namespace pathlight::route {

struct MeasuredLegs {
    Legs legs;
    std::int64_t expanded = 0;
    bool complete = false; // false when the deadline passed first
};

// The notes that it records show `best` as the best route so far.
MeasuredLegs measureLegs(const Job& job, std::vector<Stop> stops, std::shared_ptr<const Tour> best);

} // namespace pathlight::route
