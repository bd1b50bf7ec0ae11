// Turns an order of stops into a path.
#pragma once

#include "core/route/legs.h"

namespace pathlight::route {

// The route along these legs, with its cost and its stations. It has no path if some leg has none,
// or if the deadline passes first.
Result drive(const Job& job, const std::vector<Leg>& legs, bool roundTrip,
             const Deadline& deadline);

} // namespace pathlight::route
