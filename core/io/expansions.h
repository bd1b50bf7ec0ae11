// The order in which a student's program expanded cells.
#pragma once

#include "core/map/point.h"

#include <QString>

#include <vector>

namespace pathlight {

// Reads a Posthoc JSON trace, or one cell a line as programs print it: `3,4`, `3 4`, `(3, 4)`,
// `Expanding (3, 4)`, or a whole list of bracketed pairs. Cells may lie off any map.
std::vector<Point> readExpansions(const QString& path);

} // namespace pathlight
