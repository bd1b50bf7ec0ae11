#pragma once

#include "core/map/map.h"

namespace pathlight {

// Each marker where the agent does not fit goes to the free cell of the ground that is the fewest
// straight moves away. It stays where it is if there is none close by.
Markers movedOntoGround(Markers markers, const Grid& grid, const Grid& ground);

} // namespace pathlight
