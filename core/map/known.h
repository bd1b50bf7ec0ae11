// A robot's map has cells that its sensors never saw. They are a kind of their own.
#pragma once

#include "core/map/grid.h"

namespace pathlight {

constexpr const char* unknownKey = "unknown";

// `noKind` if the grid has none.
KindId unknownKind(const Grid& grid);

struct Corners {
    Point first;
    Point last;
};
// The smallest rectangle around the known cells. Nothing if none is known, or there is no such
// kind.
std::optional<Corners> knownPart(const Grid& grid);

// With a wall on each unknown cell, whatever it costs.
Grid knownGround(Grid grid);

} // namespace pathlight
