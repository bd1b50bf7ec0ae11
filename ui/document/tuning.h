#pragma once

#include "core/map/map.h"

#include <span>

namespace pathlight {

// Gives a map that has been read again the costs, names and colours that the user's terrains have,
// by their keys. What is still as it was first read follows the file. Throws as `changeKinds` does.
void carryTuning(Map& map, std::span<const Kind> tuned, std::span<const Kind> asRead = {});

} // namespace pathlight
