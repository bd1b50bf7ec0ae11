#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"

#include <QObject>

namespace pathlight {
namespace {

bool holds(const std::vector<Point>& points, Point point) {
    return std::ranges::find(points, point) != points.end();
}

// A marker moves into the corner of a cell that has numbers to show.
QRectF squareFor(const Easel& easel, Point cell) {
    const Playhead* search = easel.scene.search();
    const double size = easel.view.markerSize();
    const bool crowded =
        easel.hasValues() && search && !easel.scene.other && search->sideThatReached(cell);
    return crowded ? squareAt(easel.view.centreOf(cell) + QPointF(size, -size) * 0.33, size * 0.46)
                   : squareAt(easel.view.centreOf(cell), size * (size < 40 ? 1.12 : 0.94));
}

void paintStations(const Easel& easel) {
    const Result* result = easel.scene.result();
    for (const Point station : easel.scene.map->markers.stations) {
        const bool visited = result && holds(result->stations, station);
        const bool unreachable = result && holds(result->unreachable, station);
        const QString number = visited
                                   ? QString::number(std::ranges::find(result->stations, station) -
                                                     result->stations.begin() + 1)
                                   : QString();
        easel.painter.setOpacity(result && !visited && (result->found() || unreachable) ? 0.35 : 1);
        drawStation(easel.painter, squareFor(easel, station), easel.theme, number);
        easel.painter.setOpacity(1);
        if (unreachable) {
            drawFlag(easel.painter, squareFor(easel, station), easel.theme, false);
        }
    }
}

void paintFuel(const Easel& easel, QPointF rover, double spent, double tank) {
    QPainter& painter = easel.painter;
    const Theme& theme = easel.theme;
    QRectF gauge(0, 0, 64, 17);
    gauge.moveCenter(rover - QPointF(0, easel.view.markerSize() * 0.7 + 12));
    gauge.moveLeft(std::max(std::min(gauge.left(), easel.view.area.right() - gauge.width() - 1),
                            easel.view.area.left() + 1));
    gauge.moveTop(std::max(gauge.top(), easel.view.area.top() + 1));
    const double left = std::max(tank - spent, 0.0);
    painter.setPen(QPen(theme.quietText, 1));
    painter.setBrush(theme.window);
    painter.drawRoundedRect(gauge, 4, 4);
    QRectF level = gauge.adjusted(2, 2, -2, -2);
    level.setWidth(tank > 0 ? level.width() * left / tank : 0);
    painter.fillRect(level, faded(left < tank / 5 ? theme.end : theme.start, 0.4));
    painter.setPen(theme.text);
    setFontSize(painter, 11, true);
    painter.drawText(gauge, Qt::AlignCenter,
                     QObject::tr("fuel %1").arg(left, 0, 'f', left < 100 ? 1 : 0));
}

void paintRover(const Easel& easel, const Result& result, double drive) {
    const std::vector<Point>& path = result.path;
    const auto lengthTo = [&](std::size_t i) {
        return QLineF(path[i - 1].x, path[i - 1].y, path[i].x, path[i].y).length();
    };
    double ahead = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        ahead += lengthTo(i) * drive;
    }
    std::size_t next = 1;
    double spent = 0;
    for (; next + 1 < path.size() && ahead > lengthTo(next); ++next) {
        ahead -= lengthTo(next);
        spent += lengthTo(next) * easel.grid().at(path[next]);
    }
    spent += ahead * easel.grid().at(path[next]);
    const QLineF step(easel.view.centreOf(path[next - 1]), easel.view.centreOf(path[next]));
    const QPointF place = step.pointAt(ahead / lengthTo(next));
    if (drive < 1) { // at the end it would only hide the marker
        drawRover(easel.painter, squareAt(place, std::clamp(easel.view.cell * 1.1, 22.0, 52.0)),
                  easel.theme, -step.angle());
    }
    const Trace& trace = easel.scene.replay->playhead()->trace();
    const bool limited = trace.algorithm().takes(setting::maxCost);
    if (easel.scene.isRoute() && (limited || drive < 1)) {
        paintFuel(easel, place, spent, limited ? trace.options().maxCost : result.cost);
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

void paintMarkers(const Easel& easel) {
    const Scene& scene = easel.scene;
    const Markers& markers = scene.map->markers;
    outline(easel, scene.hovered, faded(easel.theme.text, 0.55), 1.5);
    outline(easel, scene.inspected, easel.theme.accent, 3);
    paintStations(easel);
    for (const Point end : markers.ends) {
        drawEnd(easel.painter, squareFor(easel, end), easel.theme);
    }
    for (const Point start : markers.starts) {
        const QRectF square = squareFor(easel, start);
        drawStart(easel.painter,
                  holds(markers.ends, start) ? squareAt(square.center(), square.width() * 0.7)
                                             : square,
                  easel.theme);
    }
    const std::optional<double> drive = scene.isRoute() ? scene.replay->drive() : scene.drive;
    if (drive && scene.result() && scene.result()->steps() > 0) {
        paintRover(easel, *scene.result(), *drive);
    }
    for (const Scene::Flag& flag : scene.flags) {
        drawFlag(easel.painter, squareAt(easel.view.centreOf(flag.cell), easel.view.markerSize()),
                 easel.theme, flag.right);
    }
}

} // namespace pathlight
