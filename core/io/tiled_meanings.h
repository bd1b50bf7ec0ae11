// What the names and properties that games commonly use say about a Tiled level's parts.
#pragma once

#include "core/io/tiled_level.h"
#include "core/map/map.h"

namespace pathlight::tiled {

struct Meaning {
    enum Says : std::uint8_t {
        Nothing,
        NoWall,  // only that it blocks nothing, so what lies beneath it counts
        Unclear, // a cost that is none, such as 0 or "high"
        Cost,    // or `wall`
    };

    Says says = Nothing;
    double cost = 1;

    [[nodiscard]] bool isWall() const { return says == Cost && cost == wall; }
};

Meaning meaningOf(const Level& level, Gid gid);
Meaning meaningOf(const Level& level, const Object& object);
Meaning meaningOf(const Layer& layer);
// Whether it counts even while it is hidden.
bool holdsData(const Layer& layer);

// The object's own class, or else its tile's.
QString classOf(const Level& level, const Object& object);
// The markers that an object is one of, or null.
std::vector<Point> Markers::*markersOf(const Level& level, const Object& object);

} // namespace pathlight::tiled
