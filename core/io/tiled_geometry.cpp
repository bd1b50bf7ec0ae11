#include "core/io/tiled_geometry.h"

#include <algorithm>
#include <cmath>

namespace pathlight::tiled {
namespace {

using Orientation = Level::Orientation;

QTransform moved(QPointF by) {
    return QTransform::fromTranslate(by.x(), by.y());
}

// With the top corner of cell 0,0 at 0,0.
QTransform cellsToScreen(const Level& level) {
    const double width = level.tileSize.width();
    const double height = level.tileSize.height();
    switch (level.orientation) {
    case Orientation::Isometric:
        return {width / 2, height / 2, -width / 2, height / 2, 0, 0};
    case Orientation::Oblique:
        return {width, level.skew.y(), level.skew.x(), height, 0, 0};
    default:
        return QTransform::fromScale(width, height);
    }
}

// On an isometric map, objects measure both axes in tile heights.
QTransform objectsToScreen(const Level& level) {
    const QSizeF size = level.tileSize;
    const double across =
        level.orientation == Orientation::Isometric ? size.height() : size.width();
    return QTransform::fromScale(1 / across, 1 / size.height()) * cellsToScreen(level);
}

// A tile's pixels, flipped and stretched to a box whose bottom left corner is at 0,0.
QTransform standing(const Level& level, Gid gid, QSizeF size, QSizeF box) {
    const QSizeF scale(box.width() / size.width(), box.height() / size.height());
    QTransform transform = moved({-size.width() / 2, -size.height() / 2}) *
                           QTransform::fromScale(scale.width(), scale.height());
    if ((gid & flippedDiagonally) != 0) {
        transform *= QTransform(0, 1, 1, 0, 0, 0);
        box.transpose();
    }
    const QPointF offset = level.tilesetOf(gid).offset;
    return transform *
           QTransform::fromScale((gid & flippedAcross) != 0 ? -1 : 1,
                                 (gid & flippedDown) != 0 ? -1 : 1) *
           moved({box.width() / 2 + offset.x() * scale.width(),
                  -box.height() / 2 + offset.y() * scale.height()});
}

// From the bottom left corner of a tile object's box to the point that it is placed by.
QPointF anchorOf(const Level& level, Gid gid, QSizeF box) {
    QString side = level.tilesetOf(gid).alignment;
    if (side.isEmpty() || side == "unspecified") {
        side = level.orientation == Orientation::Isometric ? "bottom" : "bottomleft";
    }
    return {box.width() * (side.endsWith("left")    ? 0
                           : side.endsWith("right") ? 1
                                                    : 0.5),
            -box.height() * (side.startsWith("bottom") ? 0
                             : side.startsWith("top")  ? 1
                                                       : 0.5)};
}

QSizeF boxOf(const Level& level, const Object& object) {
    return object.size.isEmpty() ? tileSizeOf(level, object.gid) : object.size;
}

// The whole numbers n whose span from n + margin to n + 1 - margin meets this one.
std::pair<int, int> reached(double from, double to, double margin, int lowest, int highest) {
    const auto within = [&](double value) {
        return int(std::clamp(value, lowest - 1.0, highest + 1.0));
    };
    return {std::max(within(std::floor(from + margin)), lowest),
            std::min(within(std::floor(to - margin)), highest)};
}

} // namespace

QTransform screenToCells(const Level& level, const Layer& layer) {
    return moved(layer.offset) * cellsToScreen(level).inverted() * moved(-level.cells.topLeft());
}

QTransform objectToCells(const Level& level, const Layer& layer, const Object& object) {
    const QTransform toScreen = objectsToScreen(level);
    const QTransform turn = QTransform().rotate(object.rotation);
    const QTransform place = moved(toScreen.map(object.position)) * screenToCells(level, layer);
    if (object.gid == 0) {
        return toScreen * turn * place;
    }
    const QSizeF box = boxOf(level, object);
    return standing(level, object.gid, tileSizeOf(level, object.gid), box) *
           moved(-anchorOf(level, object.gid, box)) * turn *
           (level.orientation == Orientation::Oblique ? toScreen : QTransform()) * place;
}

QTransform tileToCells(const Level& level, Gid gid, QSizeF size) {
    const QTransform toScreen = cellsToScreen(level);
    const QPointF corner = level.orientation == Orientation::Isometric
                               ? QPointF(-level.tileSize.width() / 2.0, level.tileSize.height())
                               : toScreen.map(QPointF(0, 1));
    return standing(level, gid, size, level.tilesetOf(gid).fillsCell ? level.tileSize : size) *
           moved(corner) * toScreen.inverted();
}

QSizeF tileSizeOf(const Level& level, Gid gid) {
    const QRect part = level.tileOf(gid).part;
    const QSize usual = level.tilesetOf(gid).tileSize;
    return part.isValid() ? part.size() : usual.isEmpty() ? level.tileSize : usual;
}

QPolygonF outlineOnTile(const Object& shape) {
    return (QTransform().rotate(shape.rotation) * moved(shape.position)).map(shape.outline);
}

QPointF footOf(const Level& level, const Layer& layer, const Object& object) {
    const QTransform toCells = objectToCells(level, layer, object);
    if (object.gid == 0) {
        return toCells.map(object.outline.boundingRect().center());
    }
    const QSizeF size = tileSizeOf(level, object.gid);
    const double rise = std::min(level.tileSize.height() / boxOf(level, object).height(), 1.0) / 2;
    return toCells.map(QPointF(size.width() / 2, size.height() * (1 - rise)));
}

QPoint shiftOf(const Level& level, const Layer& layer) {
    // On an isometric map an offset is a height, and the tiles still stand on their own cells.
    const auto cells = [](double pixels, int side) {
        return qRound(std::clamp(pixels / side, -1e6, 1e6));
    };
    return level.orientation == Orientation::Orthogonal
               ? QPoint(cells(layer.offset.x(), level.tileSize.width()),
                        cells(layer.offset.y(), level.tileSize.height()))
               : QPoint();
}

void forEachRun(const QPolygonF& outline, Object::Form form, const QRect& within,
                const std::function<void(int y, int first, int last)>& visit) {
    const bool isArea = form == Object::Form::Area;
    bool found = false;
    const auto scan = [&](const QPolygonF& points, double margin) {
        const auto visitSpan = [&](int y, double from, double to) {
            if (const auto [first, last] = reached(from, to, margin, within.left(), within.right());
                first <= last) {
                found = true;
                visit(y, first, last);
            }
        };
        const QRectF box = points.boundingRect();
        const auto [top, bottom] =
            reached(box.top(), box.bottom(), margin, within.top(), within.bottom());
        for (int y = top; y <= bottom; ++y) {
            std::vector<double> crossings; // of the row's middle
            for (qsizetype i = isArea ? 0 : 1; i < points.size(); ++i) {
                QPointF a = points[(i + points.size() - 1) % points.size()];
                QPointF b = points[i];
                if (a.y() > b.y()) {
                    std::swap(a, b);
                }
                const auto xAt = [&](double down) {
                    return std::lerp(a.x(), b.x(), (down - a.y()) / (b.y() - a.y()));
                };
                if (a.y() < y + 1 - margin && b.y() >= y + margin) {
                    const double enters = a.y() < y + margin ? xAt(y + margin) : a.x();
                    const double leaves = b.y() > y + 1 - margin ? xAt(y + 1 - margin) : b.x();
                    visitSpan(y, std::min(enters, leaves), std::max(enters, leaves));
                }
                if (isArea && a.y() <= y + 0.5 && b.y() > y + 0.5) {
                    crossings.push_back(xAt(y + 0.5));
                }
            }
            std::ranges::sort(crossings);
            for (std::size_t i = 1; i < crossings.size(); i += 2) {
                visitSpan(y, crossings[i - 1], crossings[i]);
            }
        }
    };
    constexpr double hair = 1e-6; // more than rounding moves an edge that lies between cells
    for (const double margin : {0.1, hair}) {
        if (isArea && !found) {
            scan(outline, margin);
        }
    }
    if (!found) {
        scan(outline.translated(hair, hair), 0);
    }
}

} // namespace pathlight::tiled
