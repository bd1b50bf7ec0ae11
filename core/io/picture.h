// Pictures as maps: dark is wall.
#pragma once

#include "core/io/project.h"

#include <QImage>

#include <functional>

namespace pathlight {

// By its content, whatever its name.
bool isPicture(const QString& path);
QImage readPicture(const QString& path);

// Transparent pixels are open. With costs, or for a draft, it gives a draft in which each colour is
// a kind, and a cell has the colour of its darkest pixel. Throws InputError for options out of
// range.
Map mapFromPicture(const QImage& picture, const ReadOptions& options);

// A PNG with one pixel a cell, black for a wall and white for the rest.
void writePicture(QIODevice& out, const Grid& grid);

// Visits each row as plain ARGB, without converting the whole of a large picture at once.
void forEachPixelRow(const QImage& picture,
                     const std::function<void(int y, std::span<const QRgb>)>& visit);

} // namespace pathlight
