// A search as programs print it: cells in any common spelling, among messages of other kinds.
#pragma once

#include "core/map/map.h"
#include "core/study/printout.h"

namespace pathlight {

class Lines;

// The grid tells a drawing of the map from a line of numbers, and the ends a path from expansions.
Printout readPrintedLines(Lines& lines, const Map& map);

// Nothing for a number that is not whole, or is absurdly far off any map.
std::optional<int> asCoordinate(double value);

// To the last cell of the order.
void setLastNumbers(Printout& printout, PrintedNumbers numbers);

} // namespace pathlight
