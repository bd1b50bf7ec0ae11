// The colour of a cell that no search has reached.
#pragma once

#include "ui/paint/relief.h"
#include "ui/paint/theme.h"

namespace pathlight {

// The kind's own colour, taken towards the floor's or a wall's. So ground stays calm under a
// search, and a wall of any colour still reads as one.
QColor kindColour(const Theme& theme, const Kind& kind);

// Ground of no kind that costs less than 1, as a kind that stands for it.
Kind cheapGround(double cost);

// For a cell of no kind.
QColor weightColour(const Theme& theme, const Relief& relief, Weight weight);

// "swamp: 2.5" or "water: wall". A long name is cut short.
QString kindTitle(const Kind& kind);

} // namespace pathlight
