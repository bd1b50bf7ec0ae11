#pragma once

#include "core/map/grid.h"

namespace pathlight {

constexpr std::size_t maxMarkers = 200; // of each kind

struct Markers {
    std::vector<Point> starts;
    std::vector<Point> ends;
    std::vector<Point> stations;

    [[nodiscard]] std::vector<Point> all() const;
    friend bool operator==(const Markers&, const Markers&) = default;
};

struct Map {
    Grid grid;
    Markers markers;

    friend bool operator==(const Map&, const Map&) = default;
};

// Throws InputError for a marker on a wall or off the map, or for too many of one kind.
void checkMarkers(const Grid& grid, const Markers& markers);

} // namespace pathlight
