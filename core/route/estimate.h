// What a leg costs at least, without measuring it.
#pragma once

#include "core/prepare/areas.h"
#include "core/route/legs.h"

namespace pathlight::route {

// Each leg as if there were no walls or weights, if its stops are joined at all.
Legs estimateLegs(const Job& job, const std::vector<Stop>& stops, const Areas& areas);

// Raises the bounds as landmarks do: if a third stop has 10 to A and at least 25 to B, the leg from
// A to B costs at least 15. The way back tells something too, and without weights, all.
void raiseBounds(Legs& legs, const Terrain& terrain);

} // namespace pathlight::route
