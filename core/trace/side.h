#pragma once

#include <cstdint>

namespace pathlight {

// A forward search grows from the starts. A backward one grows from the ends, so its g is the
// cost from a cell to an end.
enum class Side : std::uint8_t { Forward, Backward };

} // namespace pathlight
