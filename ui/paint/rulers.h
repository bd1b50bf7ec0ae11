// What leads the eye from a cell's name to the cell: rulers, and lights on the map.
#pragma once

#include "core/map/map.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

#include <QFont>

#include <optional>

class QPainter;

namespace pathlight {

// The room that they take at the left and at the top of these cells, beside text in this font.
QSizeF rulerRoom(const QFont& font, const QRect& cells);
// How many cells apart the numbers stand: 1, 2, 5, 10, 20 and so on.
int rulerInterval(double cell, double numberWidth);
// Along the top and the left of what can be seen of the map. `marked` has its column and row told.
void paintRulers(QPainter& painter, const Viewport& view, const Grid& grid, const Theme& theme,
                 std::optional<Point> marked = {});

// In the lower left corner of what can be seen of a map that has a scale.
void paintScaleBar(QPainter& painter, const Viewport& view, const Map& map, const Theme& theme);

// Brackets around a cell, which cover nothing in it.
void lightCell(QPainter& painter, const Viewport& view, Point cell, const Theme& theme);
// The same, with a beam to it from each ruler.
void singleOutCell(QPainter& painter, const Viewport& view, Point cell, const Theme& theme);
// A yellow ring, with which a lesson points. It stands out from all that a search draws.
void ringCell(QPainter& painter, const Viewport& view, Point cell);

} // namespace pathlight
