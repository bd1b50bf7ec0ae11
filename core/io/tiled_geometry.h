// Where a level's tiles and objects lie among its cells.
#pragma once

#include "core/io/tiled_level.h"

#include <functional>

namespace pathlight::tiled {

// Transforms that end in cells give the level's top left corner as 0,0 and a cell a side of 1.

// From a layer's pixels, as Tiled shows them.
QTransform screenToCells(const Level& level, const Layer& layer);
// From an object's own coordinates. Those of a tile object are the pixels of its tile.
QTransform objectToCells(const Level& level, const Layer& layer, const Object& object);
// From the pixels of a tile of this size that stands in cell 0,0.
QTransform tileToCells(const Level& level, Gid gid, QSizeF size);

QSizeF tileSizeOf(const Level& level, Gid gid);
// A shape that is drawn on a tile, in the tile's pixels.
QPolygonF outlineOnTile(const Object& shape);
// The place in cells where an object stands: a tile's foot, or the middle of a shape.
QPointF footOf(const Level& level, const Layer& layer, const Object& object);
// The whole cells by which a layer's offset moves its tiles.
QPoint shiftOf(const Level& level, const Layer& layer);

// Visits runs of the cells that a line passes through or an area reaches into, some more than once.
// An area may stray a tenth of a cell over its edge, unless that is all there is of it.
void forEachRun(const QPolygonF& outline, Object::Form form, const QRect& within,
                const std::function<void(int y, int first, int last)>& visit);

} // namespace pathlight::tiled
