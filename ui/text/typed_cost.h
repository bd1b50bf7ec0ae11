#pragma once

#include <QString>

namespace pathlight {

// A decimal with a point or a comma, or the beginning of "wall". Throws InputError for other text.
double parseTypedCost(const QString& text);

} // namespace pathlight
