#pragma once

#include "core/map/map.h"

namespace pathlight {

using MarkerKind = std::vector<Point> Markers::*;

// Whether a marker of this kind would hide another. Only a start and an end may share a cell.
bool isTaken(const Markers& markers, Point cell, MarkerKind kind);

// Gives a map that lacks a start or an end the missing ones, far apart and joined by straight
// steps: in the area of a marker that it has, or else in its largest area. They share a cell with
// another marker only when the area has no other. A map that is all wall gets none.
void placeStartAndEnd(Map& map);

// The same, except that a map with stations needs no end and gets none.
void placeMarkers(Map& map);

// Replaces the markers of one kind by so many at random, on cells that straight steps join to the
// others. `room` is the map's grid, with walls wherever they may not stand. Throws InputError if
// too few cells are left.
void scatter(Map& map, MarkerKind kind, int count, std::uint64_t seed, const Grid& room);

} // namespace pathlight
