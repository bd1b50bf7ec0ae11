// Edits to a map. None of them leaves a marker on a wall or off the map, and cells off the map are
// ignored.
#pragma once

#include "core/map/map.h"

#include <functional>

namespace pathlight {

struct Ink {
    Weight weight = wall;
    bool erases = false;  // also removes the markers under it
    KindId kind = noKind; // one that has this weight
};
constexpr Ink eraser{1, true};

// Removes the markers on the cells that `covers` accepts, but for the last start, and the last end
// of a map with no stations. A map that it leaves with neither an end nor a station is given an
// end.
void removeMarkers(Map& map, const std::function<bool(Point)>& covers);

// The cells of a line share edges, never only corners, so no diagonal step slips through a wall.
void paintLine(Map& map, Point from, Point to, int size, Ink ink);
void paintBox(Map& map, Point corner, Point opposite, Ink ink);
// The cells of one weight and kind that straight steps join to this one. It removes no marker.
void paintArea(Map& map, Point inside, Weight weight, KindId kind = noKind);

// Gives this cost to every open cell that has no kind and does not cost 1. Throws InputError if the
// map has no room for it.
void setAllWeights(Map& map, double cost);

// No walls, weights or stations, with the start and the end in their usual places.
Map blankMap(int width, int height);
// Keeps the top left. A start or an end that is cut off is placed again.
Map resized(const Map& map, int width, int height);

} // namespace pathlight
