#include "ui/paint/layers.h"
#include "ui/paint/stamps.h"
#include "ui/paint/symbols.h"

#include <set>

namespace pathlight {
namespace {

bool holds(const std::vector<Point>& points, Point point) {
    return std::ranges::find(points, point) != points.end();
}

void paintStations(const Easel& easel) {
    for (const Point station : easel.scene.map->markers.stations) {
        QString number;
        std::set<Role> roles;
        for (const Shape* shape : easel.shapes) {
            if (shape->role < Role::Visited || shape->role > Role::Unreachable) {
                continue;
            }
            if (const auto spot = std::ranges::find(shape->spots, Spot(station));
                spot != shape->spots.end()) {
                roles.insert(shape->role);
                if (shape->role == Role::Visited) {
                    number = QString::number(shape->amounts[spot - shape->spots.begin()]);
                }
            }
        }
        const QRectF square = easel.takeSquare(station);
        easel.painter.setOpacity(!roles.empty() && number.isEmpty() ? 0.35 : 1);
        drawStation(easel.painter, square, easel.theme, number);
        easel.painter.setOpacity(1);
        if (roles.contains(Role::Unreachable)) {
            drawFlag(easel.painter, square, badgeOf(square), easel.theme, false);
        }
    }
}

void paintStarts(const Easel& easel) {
    const Markers& markers = easel.scene.map->markers;
    for (const Point start : markers.starts) {
        if (const QRectF square = easel.takeSquare(start); square.intersects(easel.view.area)) {
            drawStart(easel.painter,
                      holds(markers.ends, start) ? squareAt(square.center(), square.width() * 0.7)
                                                 : square,
                      easel.theme);
        }
    }
}

void paintCrowd(const Easel& easel) {
    Stamps stamps(easel.painter);
    for (const Point start : easel.scene.map->markers.starts) {
        stamps.stamp(0, squareAt(easel.view.centreOf(start), std::max(easel.view.cell, 10.0)),
                     [&](QPainter& painter, const QRectF& square) {
                         drawStart(painter, square, easel.theme);
                     });
    }
}

void outline(const Easel& easel, std::optional<Point> cell, const QColor& colour, double width) {
    if (cell) {
        easel.painter.setBrush(Qt::NoBrush);
        easel.painter.setPen(roundPen(colour, width));
        easel.painter.drawRoundedRect(
            squareAt(easel.view.centreOf(*cell), std::max(easel.view.cell, 6.0)), 2, 2);
    }
}

} // namespace

void paintFootprint(const Easel& easel, Spot spot, const QColor& colour) {
    const QRectF footprint = easel.footprintAt(spot);
    if (!footprint.intersects(easel.view.area)) {
        return;
    }
    easel.painter.setPen(QPen(colour, 1.5));
    easel.painter.setBrush(faded(colour, 0.14));
    if (easel.scene.run->outline().body.size() > 1) {
        easel.painter.drawRect(footprint);
    } else {
        easel.painter.drawEllipse(footprint);
    }
}

void paintMarkers(const Easel& easel) {
    const Scene& scene = easel.scene;
    const Markers& markers = scene.map->markers;
    outline(easel, scene.hovered, faded(easel.theme.text, 0.55), 1.5);
    outline(easel, scene.inspected, easel.theme.accent, 3);
    for (const auto& [cells, colour] : {std::pair{&markers.stations, easel.theme.station},
                                        {&markers.ends, easel.theme.end},
                                        {&markers.starts, easel.theme.start}}) {
        for (const Point cell : *cells) {
            paintFootprint(easel, cell, colour);
        }
    }
    paintStations(easel);
    for (const Point end : markers.ends) {
        drawEnd(easel.painter, easel.takeSquare(end), easel.theme);
    }
    easel.isCrowded() ? paintCrowd(easel) : paintStarts(easel);
    for (const Scene::Flag& flag : scene.flags) {
        const QRectF square = squareAt(easel.view.centreOf(flag.cell), easel.view.markerSize());
        const QRectF badge =
            easel.detail == Detail::All ? easel.cornerOf(flag.cell) : badgeOf(square);
        drawFlag(easel.painter, square, badge, easel.theme, flag.right);
        easel.taken.push_back(squareAt(badge.center(), badge.width() * 0.85));
    }
}

} // namespace pathlight
