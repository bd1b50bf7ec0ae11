#pragma once

#include "core/map/map.h"

namespace pathlight {

// Gives a map that lacks a start or an end the missing ones, far apart and joined by straight
// steps: in the area of a marker that it has, or else in its largest area. They share a cell with
// another marker only when the area has no other. A map that is all wall gets none.
void placeStartAndEnd(Map& map);

// The same, except that a map with stations needs no end and gets none.
void placeMarkers(Map& map);

} // namespace pathlight
