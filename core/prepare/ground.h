// The map as an agent with a size finds it. Every search runs on this, and knows of no size.
#pragma once

#include "core/engine/terrain.h"
#include "core/map/map.h"
#include "core/query/body.h"

namespace pathlight {

// The terrain with a wall wherever the body does not fit: a table of the map, or for a small body
// a pointer to `terrain` itself. Null if the deadline passes first.
std::shared_ptr<const Terrain> groundFor(const Terrain& terrain, const Body& body,
                                         const Deadline& deadline = Deadline());

// Drops the ends where the agent cannot stand. Throws InputError where it does not fit at a start,
// at a station, or at any end unless `nearest` is set.
void keepToGround(Markers& markers, const Grid& ground, const Options& used);

} // namespace pathlight
