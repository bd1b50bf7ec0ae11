// A path in the frame of a map that has a scale. Both functions throw InputError for any other.
#pragma once

#include "core/map/metres.h"
#include "core/query/result.h"

namespace pathlight {

struct Waypoint {
    Position position;
    double heading = 0; // towards the next; the last keeps that with which it arrives
    double metres = 0;  // so far
    int leg = 1;        // the one that leads here, counted from 1
    int station = 0;    // its place in the order of visits, or 0 if none is visited here
    bool endsLeg = false;
};

// One for each point of the path.
std::vector<Waypoint> waypointsOf(const Result& result, const Map& map);

// The length of a path, whatever the weights.
double metresAlong(std::span<const Spot> line, const Map& map);

} // namespace pathlight
