// Numbers and names as the window words them.
#pragma once

#include "core/search/catalog.h"

#include <QObject>

namespace pathlight {

// Two decimals at most.
QString amountText(double cost);
QString exactText(Cost cost); // the same, from a solver's whole number
// "35.32, above the maximum of 35.31", with more decimals where two would hide the difference.
QString aboveMaximumText(double cost, double maxCost);
QString countText(std::int64_t count);
QString stationsText(int count);
QString durationText(double seconds);
QString cellText(Point point);

// A text that core holds in English: a title, a summary or a line of pseudocode.
QString translated(const char* text);

} // namespace pathlight
