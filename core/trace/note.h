#pragma once

#include "core/map/point.h"
#include "core/trace/cue.h"

#include <memory>
#include <optional>
#include <vector>

namespace pathlight {

// A route as the stops that it joins, from its start to its last stop.
struct Tour {
    std::vector<Point> stops;
    double cost = 0;
    int stations = 0;
};

// The greedy method's opinion of one station.
struct Score {
    Point station;
    double g = 0;
    double h = 0;
    double f = 0;
};

// What a run has to say beyond single cells. Each note stands alone, so showing a moment of a
// route search needs no note but the last one.
struct Note {
    Cue cue = Cue::Start;
    Point cell;      // Meet: where; Flood: from where; Score, Insert, Skip: the station chosen
    double cost = 0; // Bound: the bound; Meet: the path's cost; Flood: how far it has spread;
                     // Branch, Cut: the least that these routes cost; Skip: what it would cost
    int number = 0;  // Bound: the iteration; Flood: which one, from 1; Branch, Cut: sets so far
    int total = 0;   // Flood: how many there are

    // Flood: the cost of each cell in row order, infinite where it did not reach. Null when the
    // trace had no room for it.
    std::shared_ptr<const std::vector<float>> flood;
    std::vector<std::pair<Point, Point>> links; // the legs under consideration
    std::vector<Score> scores;
    std::shared_ptr<const Tour> best; // so far
    std::optional<double> costBound;  // no tour, or no route with the most stations, costs less
    std::optional<int> stopsBound;    // no route at all visits more stations
};

} // namespace pathlight
