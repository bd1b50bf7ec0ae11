// Maps, cells and options as a lesson's lines spell them. Each reader throws InputError.
#pragma once

#include "core/map/map.h"
#include "core/query/options.h"

#include <QStringList>

namespace pathlight {

// "1,2 3,4"
std::vector<Point> readCells(const QString& text);
QString spellCells(const std::vector<Point>& cells);

// The command line's flags, such as "--algorithm bfs --moves straight", as changes to `options`.
Options readFlags(const QString& text, Options options = {});
QString spellFlags(const Options& options, const Options& usual = {});

// A project's row, in which S, E and * may stand for markers on cells of weight 1.
std::vector<Weight> readMarkedRow(QString text, int y, Markers& markers);
QStringList spellMarkedRows(const Grid& grid, const Markers& markers);
// Whether such rows can hold these markers, in their order.
bool fitInRows(const Map& map);

} // namespace pathlight
