// A search as programs print it: cells in any common spelling, among messages of other kinds.
#pragma once

#include "core/map/grid.h"
#include "core/study/printout.h"

namespace pathlight {

class Lines;

// The grid tells a drawing of the map from a line of numbers.
Printout readPrintedLines(Lines& lines, const Grid& grid);

// Nothing for a number that is not whole, or is absurdly far off any map.
std::optional<int> asCoordinate(double value);

// To the last cell of the order.
void setLastNumbers(Printout& printout, PrintedNumbers numbers);

} // namespace pathlight
