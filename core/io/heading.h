// Telling a title or a header row from the first row of a map.
#pragma once

#include "core/io/lines.h"

#include <vector>

namespace pathlight {

struct Heading {
    QString text;
    int line = 0;
};

// Moves to the first row of the map, and gives the headings above it. Only a line that is plainly
// no row is skipped; a doubtful one is left for the reader to refuse by name.
std::vector<Heading> skipHeadings(Lines& lines);

} // namespace pathlight
