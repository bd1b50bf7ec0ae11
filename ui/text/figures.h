// Numbers and names as the window words them.
#pragma once

#include "core/search/catalog.h"
#include "core/trace/narrator.h"

#include <QObject>

namespace pathlight {

// Two decimals at most.
QString amountText(double cost);
QString countText(std::int64_t count);
QString durationText(double seconds);
QString cellText(Spot spot);

// For a column or a map of values, which all need the same decimals. Where the third is the sum of
// the others, and would not be so once they are rounded, the one that lies nearer to halfway is
// rounded the other way.
Values roundingToAddUp(const Outline& outline, Values values, int decimals);

// A text that core holds in English, such as a title or a sentence.
QString translated(const std::string& text);

} // namespace pathlight
