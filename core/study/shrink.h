// Makes a map that shows something as simple as it can be.
#pragma once

#include "core/map/map.h"

#include <functional>

namespace pathlight {

// In row order.
std::vector<Point> cellsOf(const Grid& grid);

// Takes away rows, columns, stations, walls and weight for as long as `keeps` holds of what is
// left. No one more such change would keep it.
Map shrink(Map map, const std::function<bool(const Map&)>& keeps);

} // namespace pathlight
