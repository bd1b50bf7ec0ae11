// Where to put the markers that nobody has chosen a cell for.
#pragma once

#include "core/map/map.h"
#include "core/query/options.h"

namespace pathlight {

// The grid with walls on unknown cells, and wherever the agent of one of these runs does not fit.
Grid roomFor(const Grid& grid, std::span<const Options> runs);

// `placeMarkers`, but on a robot's map that has none, on known ground and well clear of its walls.
void placeWithRoom(Map& map);

} // namespace pathlight
