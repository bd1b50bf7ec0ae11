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
void drawWeight(QPainter& painter, const QRectF& square, const Theme& theme);
// A cell where the agent does not fit is hatched, over this share of the wall's colour.
constexpr double marginShade = 0.16;
void drawHatching(QPainter& painter, const QRectF& square, const Theme& theme);
void drawFrontier(QPainter& painter, const QRectF& square, const Theme& theme, Side side);
// For a role that is a sign at a spot, or a state.
void drawSign(QPainter& painter, const QRectF& square, const Theme& theme, Role role, int series);
// A frame around the square, and a tick or a cross in the badge.
void drawFlag(QPainter& painter, const QRectF& square, const QRectF& badge, const Theme& theme,
              bool right);
QRectF badgeOf(const QRectF& square); // on its top right corner
// `heading` is in degrees, clockwise from east.
void drawRover(QPainter& painter, const QRectF& square, const Theme& theme, double heading);
// A rover that is one of a crowd.
void drawUnit(QPainter& painter, const QRectF& square, const Theme& theme, double heading);
void drawFlowArrow(QPainter& painter, const QRectF& square, const Theme& theme, double heading);
// A line along the curve, and a head from its end to the tip.
void drawArrow(QPainter& painter, const QPolygonF& curve, QPointF tip, const QPen& pen);
// Sets the font for a tag, and gives a plate that holds this text.
QRectF tagPlate(QPainter& painter, const QString& text, double size);
void drawTag(QPainter& painter, const QRectF& plate, const QString& text, const QColor& fill,
             const QColor& ink);

constexpr bool isLegRole(Role role) {
    return role == Role::Best || role == Role::Trial || role == Role::Dropped;
}
// For a role that is a line. `width` is that of a path.
QPen penFor(Role role, int series, const Theme& theme, double width);
// For the path of the other of two runs.
QPen secondPathPen(const Theme& theme, double width);
QPen treePen(const Theme& theme, Side side, double width);

QRectF squareAt(QPointF centre, double side);
QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
void setFontSize(QPainter& painter, double pixels, bool bold = false);

} // namespace pathlight
