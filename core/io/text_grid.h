// One row a line and one symbol a cell, with spaces between the cells, as floor, or not at all.
#pragma once

#include "core/io/project.h"

#include <QIODevice>

namespace pathlight {

class Lines;

Map readTextGrid(Lines& lines, const ReadOptions& options);

// Each cost is written as the nearest from 1 to 9.
void writeTextGrid(QIODevice& out, const Map& map);
QString toTextGrid(const Map& map);

} // namespace pathlight
