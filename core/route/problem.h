// The one problem behind the three exact algorithms: find the cheapest cycle that calls at a given
// number of stops from each of some groups.
//
//     visit-all    every stop
//     round-trip   every station, one of the starts, and one of the ends if there are any
//     most-stops   stop 0 and so many of the stations
#pragma once

#include "core/route/legs.h"

namespace pathlight::route {

struct Group {
    std::vector<int> stops; // ascending
    int quota = 0;

    [[nodiscard]] bool isChoice() const { return quota < int(stops.size()); }
};

struct Problem {
    const Legs& legs;
    // The first is no choice. The root reaches every stop of every group.
    std::vector<Group> groups;

    // Where every cycle begins.
    [[nodiscard]] int root() const { return groups.front().stops.front(); }

    [[nodiscard]] int cycleLength() const {
        int length = 0;
        for (const Group& group : groups) {
            length += group.quota;
        }
        return length;
    }
};

} // namespace pathlight::route
