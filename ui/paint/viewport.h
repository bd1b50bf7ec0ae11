#pragma once

#include "core/trace/node.h"

#include <QLine>
#include <QRect>

#include <cmath>

namespace pathlight {

// A pixel wider all round, since a rectangle with no width or height intersects nothing.
inline QRectF boundsOf(const QLineF& line) {
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
}

// Where the map lies in a rectangle of a paint device.
struct Viewport {
    QRectF area;
    QPointF origin;  // the map's top left corner
    double cell = 1; // the side of a cell

    // Puts this place on the map in the middle. Cells that are large enough to count cover whole
    // device pixels, so their edges are sharp.
    static Viewport centred(const QRectF& area, QPointF middle, double cell,
                            double pixelRatio = 1) {
        const auto whole = [&](double length) {
            return std::floor(length * pixelRatio + 1e-6) / pixelRatio;
        };
        cell = cell * pixelRatio >= 7 ? whole(cell) : cell;
        const QPointF origin = area.center() - middle * cell;
        return {area, {whole(origin.x()), whole(origin.y())}, cell};
    }
    static Viewport fitting(const QRectF& area, const Grid& grid, double margin = 0,
                            double pixelRatio = 1) {
        const double cell = std::min((area.width() - 2 * margin) / grid.width(),
                                     (area.height() - 2 * margin) / grid.height());
        return centred(area, QPointF(grid.width(), grid.height()) / 2,
                       std::clamp(cell, 1e-3, 128.0), pixelRatio);
    }

    [[nodiscard]] QRectF rectOf(Point p) const {
        return {origin + QPointF(p.x, p.y) * cell, QSizeF(cell, cell)};
    }
    [[nodiscard]] QRectF rectOf(const QRect& cells) const {
        return {origin + QPointF(cells.topLeft()) * cell, QSizeF(cells.size()) * cell};
    }
    [[nodiscard]] QPointF centreOf(Spot p) const {
        return origin + QPointF(p.x + 0.5, p.y + 0.5) * cell;
    }
    [[nodiscard]] QPointF toMap(QPointF position) const { return (position - origin) / cell; }
    [[nodiscard]] Point cellAt(QPointF position) const {
        const QPointF place = toMap(position);
        const auto whole = [](double value) {
            return int(std::floor(std::clamp<double>(value, -maxSide, 2 * maxSide)));
        };
        return {whole(place.x()), whole(place.y())};
    }
    [[nodiscard]] QRect visibleCells(const Grid& grid) const {
        const Point first = cellAt(area.topLeft());
        const Point last = cellAt(area.bottomRight());
        return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) &
               QRect(0, 0, grid.width(), grid.height());
    }
    // Markers stay large enough to see and to grab, however small the cells.
    [[nodiscard]] double markerSize() const { return std::max(cell, 17.0); }
};

} // namespace pathlight
