#pragma once

#include "core/map/frame.h"
#include "core/map/grid.h"

#include <optional>

namespace pathlight {

constexpr std::size_t maxMarkers = 200; // of each kind
constexpr std::size_t maxChanges = 100'000;

// After this many moves of a walk, a cell takes this weight.
struct Change {
    std::int64_t moves = 0;
    Point cell;
    Weight weight = wall;

    friend bool operator==(const Change&, const Change&) = default;
};

struct Markers {
    std::vector<Point> starts;
    std::vector<Point> ends;
    std::vector<Point> stations;
    std::vector<Change> changes = {};
    std::vector<Point> landmarks = {}; // where the user has put them; else they place themselves

    [[nodiscard]] std::vector<Point> all() const;
    friend bool operator==(const Markers&, const Markers&) = default;
};

// The picture that a map was read from, or a level's own. Only `core/io` can look into one.
class Art;

struct Map {
    Grid grid;
    Markers markers;
    std::optional<Frame> frame = {};
    std::shared_ptr<const Art> art = {};

    friend bool operator==(const Map&, const Map&) = default;
};

// Throws InputError for a marker on a wall, a marker or a change off the map, or too many of one
// kind.
void checkMarkers(const Grid& grid, const Markers& markers);

} // namespace pathlight
