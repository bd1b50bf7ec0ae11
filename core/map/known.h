// A robot's map has cells that its sensors never saw. They are a kind of their own.
#pragma once

#include "core/map/box.h"
#include "core/map/grid.h"

namespace pathlight {

constexpr const char* unknownKey = "unknown";

// `noKind` if the grid has none.
KindId unknownKind(const Grid& grid);

// The smallest rectangle around the known cells. Nothing if none is known, or there is no such
// kind.
std::optional<Box> knownPart(const Grid& grid);

// With a wall on each unknown cell, whatever it costs.
Grid knownGround(Grid grid);

} // namespace pathlight
