// Between a map's cells and the metres of its frame. Each function that takes a map throws
// InputError if it has no scale.
#pragma once

#include "core/map/map.h"

namespace pathlight {

// In metres, with y upwards.
struct Position {
    double x = 0;
    double y = 0;
};

// "1.5m,-2m", to a millionth.
std::string positionText(Position position);

const Frame& frameOf(const Map& map);
// Throws InputError for a scale or an origin that no map may have.
void checkFrame(const Frame& frame);

// For a cell, that of its centre.
Position positionOf(const Map& map, Spot spot);
// A position on a border is in the cell to its right, or above it. One off the map is refused.
Point cellAt(const Map& map, Position position);
// A length, such as a radius.
double inCells(const Map& map, double metres);
// In radians anticlockwise from the frame's x axis, from -π to π.
double headingOf(Position from, Position to);

// The frame in which the cells stay where they are when rows are added or cut off at the bottom.
Frame frameForHeight(const Map& map, int height);

} // namespace pathlight
