// The shapes that stand for things, on the map and in the legend. Each fills a square.
#pragma once

#include "core/trace/shape.h"
#include "core/trace/side.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pathlight {

void drawStart(QPainter& painter, const QRectF& square, const Theme& theme);
void drawEnd(QPainter& painter, const QRectF& square, const Theme& theme);
void drawStation(QPainter& painter, const QRectF& square, const Theme& theme,
                 const QString& number = {});
void drawWeight(QPainter& painter, const QRectF& square, const Theme& theme, Weight weight,
                bool numbered);
void drawFrontier(QPainter& painter, const QRectF& square, const Theme& theme, Side side);
// For a role that is a sign at a spot, or a state.
void drawSign(QPainter& painter, const QRectF& square, const Theme& theme, Role role, int series);
void drawFlag(QPainter& painter, const QRectF& square, const Theme& theme, bool right);
// `heading` is in degrees, clockwise from east.
void drawRover(QPainter& painter, const QRectF& square, const Theme& theme, double heading);
// A short text on a plate, centred on a point.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour);

// For a role that is a line. `width` is that of a path.
QPen penFor(Role role, int series, const Theme& theme, double width);
// For the path of the other of two runs.
QPen secondPathPen(const Theme& theme, double width);

QRectF squareAt(QPointF centre, double side);
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
void setFontSize(QPainter& painter, double pixels, bool bold = false);

} // namespace pathlight
