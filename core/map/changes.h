// A map whose cells change in the course of a walk.
#pragma once

#include "core/map/map.h"

#include <limits>

namespace pathlight {

constexpr std::int64_t everyMove = std::numeric_limits<std::int64_t>::max();

// "12:3,4=wall" or "0:3,4=2.5". Throws InputError if it is anything else, or the map has no room
// for the cost.
void addChange(Map& map, std::string_view text);
std::string changeText(const Change& change, Unit unit);

// In the order in which they happen.
std::vector<Change> inOrder(std::vector<Change> changes);

// The grid once the changes up to this move have been made, but for walls on markers.
Grid gridAfter(const Grid& grid, const Markers& markers, std::int64_t moves = everyMove);
// The map as the last change leaves it, with none to come.
Map afterChanges(Map map);

// For both of these, `shown` is how the grid looked after so many moves, and `edited` is the map
// with that grid, once it has been edited.

// The edit becomes changes at that move. Throws InputError if there would be too many.
Map changedAt(const Map& map, std::int64_t moves, const Grid& shown, const Map& edited);
// The edit goes into the map itself. Changes up to that move that would hide it are dropped.
Map editedUnder(const Map& map, std::int64_t moves, const Grid& shown, const Map& edited);

} // namespace pathlight
