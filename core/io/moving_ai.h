// The .map files of the Moving AI benchmarks, which hold walls and nothing else.
#pragma once

#include "core/io/lines.h"
#include "core/map/grid.h"

namespace pathlight {

Grid readMovingAi(Lines& lines);
void writeMovingAi(QIODevice& out, const Grid& grid);

} // namespace pathlight
