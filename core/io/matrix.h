// CSV and TSV: each field is a text grid's symbol, a cost, or empty for an open cell.
#pragma once

#include "core/io/lines.h"
#include "core/io/project.h"

namespace pathlight {

// What parts the cells of the first row; nothing for a text grid. A single column has no
// separator to find, so there the file's name decides whether "12" is one cell or two.
std::optional<QChar> findSeparator(Lines& lines, bool namedMatrix, const ReadOptions& options);

Map readMatrix(Lines& lines, QChar separator, const ReadOptions& options);
void writeMatrix(QIODevice& out, const Map& map, char separator);

} // namespace pathlight
