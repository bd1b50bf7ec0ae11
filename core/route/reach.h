// What can be ruled out before any leg is measured: stops behind walls, and beyond the budget.
#pragma once

#include "core/engine/algorithm.h"
#include "core/prepare/areas.h"

namespace pathlight::route {

// Whether some start is joined to an end. A route with no ends may finish anywhere.
bool reachesEnd(const Markers& markers, const Areas& areas);

// The stations that lie between a start and an end. When it is the ends that are cut off, the
// stations are not to blame, and a start is enough.
std::vector<Point> reachableStations(const Markers& markers, const Areas& areas);

// Walls may part stations although each has a start and an end. This is the first largest part.
std::vector<Point> largestPart(const std::vector<Point>& stations, const Areas& areas);

// The least cost from a start to an end that it reaches. Nothing when the deadline passed first.
std::optional<Cost> directCost(const Job& job);

struct StationsInRange {
    std::vector<Point> stations;
    std::int64_t expanded = 0;
    bool complete = true; // false when the deadline passed first
};

// Those of the stations that a route within the budget could visit if it visited no other. It takes
// a flood from the starts and one back from the ends, and neither goes beyond the budget.
StationsInRange stationsInRange(const Job& job, const std::vector<Point>& stations, Cost budget);

} // namespace pathlight::route
