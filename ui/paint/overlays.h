// The colours of the overlays that tell where h comes from and how good it is.
#pragma once

#include "core/study/field.h"
#include "ui/paint/symbols.h"

namespace pathlight {

// A cell takes this share of the colour of the landmark that gives its h.
constexpr double giverShade = 0.45;
QColor landmarkColour(const Theme& theme, std::size_t index);
// With its colour and its number, if the field tells which cells are its.
void drawLandmark(QPainter& painter, const QRectF& square, const Theme& theme, const Field* field,
                  Spot spot);

QColor gapColour(const Theme& theme); // where h is too low
// How much of the colour a cell takes, where h is out by this share of the dearest cost to an end.
double gapShade(double share);

} // namespace pathlight
