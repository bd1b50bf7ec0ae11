#pragma once

#include "core/engine/terrain.h"
#include "core/query/result.h"

namespace pathlight {

// A result that was found, less every turning point whose neighbours a segment can join at no more
// cost. The ends of legs stay. If the deadline passes, so do the turning points not yet tried.
Result smoothed(Result found, const Terrain& terrain, Moves moves, const Deadline& deadline);

} // namespace pathlight
