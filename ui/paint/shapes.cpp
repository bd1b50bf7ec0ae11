// What a run draws over its cells: how each role looks.
#include "ui/paint/layers.h"
#include "ui/paint/symbols.h"
#include "ui/text/figures.h"

namespace pathlight {
namespace {

void paintRays(const Easel& easel, const Shape& shape) {
    // A ray is cut down to the view, or zoomed in it would be drawn far beyond it.
    const QRectF view = QRectF(easel.cells).adjusted(-1, -1, 0, 0);
    QList<QLineF> lines;
    for (std::size_t i = 1; i < shape.spots.size(); i += 2) {
        const auto inView = [&](Spot spot) {
            return easel.view.centreOf(Spot(std::clamp<float>(spot.x, view.left(), view.right()),
                                            std::clamp<float>(spot.y, view.top(), view.bottom())));
        };
        if (const QLineF line(inView(shape.spots[i - 1]), inView(shape.spots[i])); !line.isNull()) {
            lines << line;
        }
    }
    const bool few = !shape.faint && easel.hasTiles() && lines.size() < 200;
    const double density = std::clamp(easel.view.cell / 3, 0.25, 1.0) * (shape.faint ? 0.4 : 1);
    QPainter& painter = easel.painter;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(few ? roundPen(easel.theme.scan, 2) : QPen(faded(easel.theme.scan, density), 0));
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

// Each two spots are joined by a line of their own.
void paintJoins(const Easel& easel, const Shape& shape) {
    const QPen pen = penFor(shape.role, shape.series, easel.theme, easel.lineWidth());
    for (std::size_t i = 1; i < shape.spots.size(); i += 2) {
        strokePath(easel, std::span(shape.spots).subspan(i - 1, 2), pen);
    }
}

void paintLine(const Easel& easel, const Shape& shape) {
    QPen pen = penFor(shape.role, shape.series, easel.theme, easel.lineWidth());
    if (easel.hasValues() && (shape.role == Role::Path || shape.role == Role::Trail)) {
        pen.setColor(faded(pen.color(), 0.33)); // so that the numbers can be read through it
    }
    // Each leg has its own lane, so legs that share cells can be told apart.
    const double lane = shape.role == Role::Leg ? (shape.series % 3 - 1) * pen.widthF() : 0;
    strokePath(easel, shape.spots, pen, QPointF(lane, lane * 0.6));
}

void paintRegion(const Easel& easel, const Shape& shape) {
    QPolygonF outline;
    for (const Spot spot : shape.spots) {
        outline << easel.view.centreOf(spot);
    }
    const QColor colour = easel.theme.series[shape.series % easel.theme.series.size()];
    easel.painter.setPen(QPen(colour, 1));
    easel.painter.setBrush(faded(colour, 0.12));
    easel.painter.drawPolygon(outline);
}

void paintSigns(const Easel& easel, const Shape& shape) {
    const bool isDetail =
        shape.role == Role::Turn || shape.role == Role::Refused || shape.role == Role::Reopened;
    if (isDetail && !easel.hasTiles()) {
        return;
    }
    const double side = isDetail                      ? easel.view.cell
                        : shape.role == Role::Current ? std::max(easel.view.cell, 8.0)
                        : easel.hasValues()           ? easel.view.cell / 2
                                                      : easel.view.markerSize();
    for (const Spot spot : shape.spots) {
        if (const QRectF square = squareAt(easel.view.centreOf(spot), side);
            square.intersects(easel.view.area)) {
            drawSign(easel.painter, square, easel.theme, shape.role, shape.series);
        }
    }
}

void paintScores(const Easel& easel, const Shape& shape) {
    for (std::size_t i = 0; i < shape.spots.size(); ++i) {
        drawTag(easel.painter,
                easel.view.centreOf(shape.spots[i]) -
                    QPointF(0, easel.view.markerSize() * 0.6 + 11),
                QString::fromStdString(shape.label) + ' ' + amountText(shape.amounts[i]),
                shape.faint ? easel.theme.window : easel.theme.accent);
    }
}

void paintAgent(const Easel& easel, const Shape& shape) {
    const QLineF way(easel.view.centreOf(shape.spots[0]), easel.view.centreOf(shape.spots[1]));
    drawRover(easel.painter, squareAt(way.p1(), std::clamp(easel.view.cell * 1.1, 22.0, 52.0)),
              easel.theme, -way.angle());
}

void paintGauge(const Easel& easel, const Shape& shape) {
    QPainter& painter = easel.painter;
    const Theme& theme = easel.theme;
    const double left = shape.amounts[0];
    const double full = shape.amounts[1];
    QRectF gauge(0, 0, 64, 17);
    gauge.moveCenter(easel.view.centreOf(shape.spots[0]) -
                     QPointF(0, easel.view.markerSize() * 0.7 + 12));
    gauge.moveLeft(std::max(std::min(gauge.left(), easel.view.area.right() - gauge.width() - 1),
                            easel.view.area.left() + 1));
    gauge.moveTop(std::max(gauge.top(), easel.view.area.top() + 1));
    painter.setPen(QPen(theme.quietText, 1));
    painter.setBrush(theme.window);
    painter.drawRoundedRect(gauge, 4, 4);
    QRectF level = gauge.adjusted(2, 2, -2, -2);
    level.setWidth(full > 0 ? level.width() * left / full : 0);
    painter.fillRect(level, faded(left < full / 5 ? theme.end : theme.start, 0.4));
    painter.setPen(theme.text);
    setFontSize(painter, 11, true);
    painter.drawText(gauge, Qt::AlignCenter,
                     QString::fromStdString(shape.label) + ' ' +
                         QString::number(left, 'f', left < 100 ? 1 : 0));
}

void paintShape(const Easel& easel, const Shape& shape) {
    switch (shape.role) {
    case Role::Region:
        return paintRegion(easel, shape);
    case Role::Ray:
        return paintRays(easel, shape);
    case Role::Link:
    case Role::Best:
    case Role::Trial:
    case Role::Dropped:
        return paintJoins(easel, shape);
    case Role::Trail:
    case Role::Shortest:
    case Role::Path:
    case Role::Leg:
        return paintLine(easel, shape);
    case Role::Score:
        return paintScores(easel, shape);
    case Role::Agent:
        return paintAgent(easel, shape);
    case Role::Gauge:
        return paintGauge(easel, shape);
    case Role::Visited:
    case Role::Skipped:
    case Role::Unreachable:
        return; // the markers show these
    default:
        return paintSigns(easel, shape);
    }
}

bool isAnswer(const Shape& shape) {
    return shape.role == Role::Path || shape.role == Role::Leg;
}

} // namespace

void paintShapes(const Easel& easel) {
    const Scene& scene = easel.scene;
    for (const Shape* shape : easel.shapes) {
        if (shape->role < Role::Agent && (!scene.other || isAnswer(*shape))) {
            paintShape(easel, *shape);
        }
    }
    if (scene.other) {
        for (const Shape* shape : scene.other->shapes()) {
            if (isAnswer(*shape)) {
                strokePath(easel, shape->spots, secondPathPen(easel.theme, easel.lineWidth()));
            }
        }
    }
    if (scene.hovered && scene.search()) {
        for (const Shape& trail : scene.search()->trailsTo(*scene.hovered)) {
            QPen pen = penFor(trail.role, trail.series, easel.theme, easel.lineWidth());
            pen.setStyle(Qt::DotLine);
            strokePath(easel, trail.spots, pen);
        }
    }
}

void paintAgents(const Easel& easel) {
    for (const Shape* shape : easel.shapes) {
        // At the end of its drive, the rover would only hide the marker.
        if (shape->role == Role::Path && shape->spots.size() > 1 &&
            easel.scene.drive.value_or(1) < 1) {
            paintShape(easel, agentAlong(shape->spots, *easel.scene.drive));
        } else if (shape->role >= Role::Agent) {
            paintShape(easel, *shape);
        }
    }
}

} // namespace pathlight
