// Telling a title or a header row from the first row of a map.
#pragma once

#include "core/io/lines.h"
#include "core/io/project.h"

#include <QSize>

#include <vector>

namespace pathlight {

struct Heading {
    QString text;
    int line = 0;
    std::optional<QSize> size; // if it is two numbers, in either order
};

// Whether a line is words that no kind of map has in a row.
bool isRemark(QStringView line);

// Moves to the first row of the map, and gives the headings above it. Only a line that is plainly
// no row is skipped; a doubtful one is left for the reader to refuse by name.
std::vector<Heading> skipHeadings(Lines& lines, const ReadOptions& options);

} // namespace pathlight
