// The order in which a student's program expanded cells.
#pragma once

#include "core/map/map.h"
#include "core/study/printout.h"

#include <QString>

namespace pathlight {

// Reads a Posthoc trace, or cells as programs print them: `3,4`, `Visiting (3, 4) g=2`, a whole
// list.
Printout readPrintout(const QString& path, const Map& map);
// The same for a program's standard output. Both throw an InputError that gives the name and line.
Printout parsePrintout(const QByteArray& text, const QString& name, const Map& map);

} // namespace pathlight
