// Numbers and names as the window words them.
#pragma once

#include "core/search/catalog.h"

#include <QObject>

namespace pathlight {

// Two decimals at most.
QString amountText(double cost);
QString countText(std::int64_t count);
QString durationText(double seconds);
QString cellText(Spot spot);

// A text that core holds in English, such as a title or a sentence.
QString translated(const std::string& text);

} // namespace pathlight
