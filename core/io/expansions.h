// The order in which a student's program expanded cells.
#pragma once

#include "core/map/map.h"
#include "core/study/printout.h"

#include <QString>

namespace pathlight {

// Reads a Posthoc JSON trace, or one cell a line as programs print it: `3,4`, `3 4`, `(3, 4)`,
// `Expanding (3, 4)`, or a whole list of bracketed pairs. Cells may lie off any map.
Printout readPrintout(const QString& path, const Map& map);
// The same for a program's standard output. Both throw an InputError that gives the name and line.
Printout parsePrintout(const QByteArray& text, const QString& name, const Map& map);

} // namespace pathlight
