#pragma once

#include "core/engine/terrain.h"

#include <optional>

namespace pathlight {

// The weight that all the open cells have. Nothing on a map with mixed weights.
std::optional<Weight> evenWeight(const Terrain& terrain);

} // namespace pathlight
