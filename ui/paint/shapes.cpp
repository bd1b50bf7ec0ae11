// What a run draws over its cells: how each role looks.
#include "ui/paint/layers.h"
#include "ui/paint/overlays.h"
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
    const bool few = easel.hasTiles() && lines.size() < 200;
    const double density = std::clamp(easel.view.cell / 3, 0.25, 1.0) * (shape.faint ? 0.4 : 1);
    QPainter& painter = easel.painter;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(
        few ? roundPen(faded(easel.theme.scan, shape.faint ? 0.5 : 1), shape.faint ? 1.5 : 2.5)
            : QPen(faded(easel.theme.scan, density), 0));
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

// Each two spots are joined by a line of their own.
void paintLinks(const Easel& easel, const Shape& shape) {
    QList<QLineF> lines;
    for (std::size_t i = 1; i < shape.spots.size(); i += 2) {
        const QLineF line(easel.view.centreOf(shape.spots[i - 1]),
                          easel.view.centreOf(shape.spots[i]));
        if (boundsOf(line).intersects(easel.view.area)) {
            lines << line;
        }
    }
    QPen pen = penFor(shape.role, shape.series, easel.theme, easel.lineWidth());
    const bool dense = lines.size() > 3000;
    pen.setColor(faded(pen.color(), pen.color().alphaF() * (shape.faint || dense ? 0.35 : 1)));
    // A wide pen takes too long over many.
    if (lines.size() > 300) {
        pen.setWidth(0);
    }
    QPainter& painter = easel.painter;
    painter.setRenderHint(QPainter::Antialiasing, !dense);
    painter.setPen(pen);
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintDots(const Easel& easel, const Shape& shape, const QColor& colour, double width) {
    QPolygonF dots;
    for (const Spot spot : shape.spots) {
        if (const QPointF dot = easel.view.centreOf(spot); easel.view.area.contains(dot)) {
            dots << dot;
        }
    }
    // Round dots are slow to draw, and look no different when they are small.
    const bool round = easel.hasTiles() && dots.size() < 1000;
    QPainter& painter = easel.painter;
    painter.setRenderHint(QPainter::Antialiasing, round);
    painter.setPen(QPen(colour, width, Qt::SolidLine, round ? Qt::RoundCap : Qt::SquareCap));
    painter.drawPoints(dots);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintNodes(const Easel& easel, const Shape& shape) {
    paintDots(easel, shape, faded(easel.theme.quietText, easel.hasTiles() ? 1 : 0.45),
              std::clamp(easel.view.cell * 0.3, 2.0, 9.0));
}

bool isAnswer(const Shape& shape) {
    return shape.role == Role::Path || shape.role == Role::Leg;
}

std::vector<Thread> threadsOf(const std::vector<Stretch>& stretches, const QPen& pen, Role role) {
    std::vector<Thread> threads(stretches.size());
    std::ranges::transform(stretches, threads.begin(), [&](Stretch stretch) {
        return Thread{stretch, pen.color(), role};
    });
    return threads;
}

std::vector<Thread> paintLine(const Easel& easel, const Shape& shape) {
    const QPen pen = penFor(shape.role, shape.series, easel.theme, easel.lineWidth());
    // Each leg has its own lane, so legs that share cells can be told apart.
    const double lane = shape.role == Role::Leg ? (shape.series % 3 - 1) * pen.widthF() : 0;
    return threadsOf(strokePath(easel, shape.spots, pen, QPointF(lane, lane * 0.6)), pen,
                     shape.role);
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

// A small sign keeps to the corner of a cell that has a number.
QRectF takeSmallSquare(const Easel& easel, Spot spot) {
    const Point cell{qRound(spot.x), qRound(spot.y)};
    const bool isNumbered = easel.detail != Detail::None && easel.scene.hasReached(cell);
    const double side = easel.view.cell;
    return easel.take(!isNumbered ? squareAt(easel.view.centreOf(spot), side * 0.5 + 4)
                      : easel.detail == Detail::All ? easel.cornerOf(spot)
                                                    : squareAt(easel.view.rectOf(cell).topRight() +
                                                                   QPointF(-0.17, 0.13) * side,
                                                               side * 0.4));
}

void paintSign(const Easel& easel, const Shape& shape) {
    const bool isSmall =
        shape.role == Role::Turn || shape.role == Role::Refused || shape.role == Role::Reopened;
    if (isSmall && !easel.hasTiles()) {
        return;
    }
    for (const Spot spot : shape.spots) {
        if (shape.role == Role::Nearest) {
            paintFootprint(easel, spot, easel.theme.accent);
        }
        // A sign as large as a cell would make a corner look like one.
        const bool isCorner = spot.x != std::floor(spot.x) && easel.hasTiles();
        const QRectF square =
            isCorner ? squareAt(easel.view.centreOf(spot),
                                easel.view.cell * (shape.role == Role::Current ? 0.6 : 0.45) + 2)
            : isSmall || (shape.role == Role::Landmark && easel.view.cell >= 24)
                ? takeSmallSquare(easel, spot)
            : shape.role == Role::Current
                ? squareAt(easel.view.centreOf(spot), std::max(easel.view.cell + 1, 8.0))
                : easel.takeSquare(spot);
        if (!square.intersects(easel.view.area)) {
            continue;
        }
        if (shape.role == Role::Landmark) {
            drawLandmark(easel.painter, square, easel.theme, easel.scene.field, spot);
        } else {
            drawSign(easel.painter, square, easel.theme, shape.role, shape.series);
        }
    }
}

// Zoomed out, a sign for each would cover many cells. A pen of one pixel is by far the quickest.
void paintStates(const Easel& easel, const Shape& shape) {
    if (easel.hasTiles()) {
        return paintSign(easel, shape);
    }
    const Theme::Search& colours = easel.theme.sides[shape.series % 2];
    const bool isOpen = shape.role == Role::Open;
    paintDots(easel, shape, isOpen ? colours.frontier : colours.far,
              std::max(easel.view.cell, shape.spots.size() > 20'000 && !isOpen ? 1.0 : 2.0));
}

// Above a marker, and within the view if the marker is.
QRectF takeTag(const Easel& easel, Spot spot, QRectF plate) {
    const QRectF area = easel.view.area.adjusted(1, 1, -1, -1);
    const QPointF centre = easel.view.centreOf(spot);
    const QPointF lift(0, easel.view.markerSize() * 0.6 + plate.height() / 2 + 1);
    plate.moveCenter(centre - lift);
    if (area.contains(centre)) {
        if (plate.top() < area.top()) {
            plate.moveCenter(centre + lift);
        }
        plate.moveLeft(std::max(std::min(plate.left(), area.right() - plate.width()), area.left()));
    }
    return easel.taken.emplace_back(plate);
}

void paintScores(const Easel& easel, const Shape& shape) {
    const Theme& theme = easel.theme;
    for (std::size_t i = 0; i < shape.spots.size(); ++i) {
        const QString text =
            QString::fromStdString(shape.label) + ' ' + amountText(shape.amounts[i]);
        drawTag(easel.painter,
                takeTag(easel, shape.spots[i], tagPlate(easel.painter, text, easel.tagSize())),
                text, shape.faint ? theme.window : theme.accent,
                shape.faint ? theme.quietText : inkOn(theme.accent));
    }
}

QRectF paintAgent(const Easel& easel, const Shape& shape) {
    const QLineF way(easel.view.centreOf(shape.spots[0]), easel.view.centreOf(shape.spots[1]));
    const auto glided = [&](float Spot::*axis) {
        return std::lerp(shape.spots[0].*axis, shape.spots[1].*axis, -float(easel.scene.lag));
    };
    const Spot spot(glided(&Spot::x), glided(&Spot::y));
    const QRectF footprint = easel.footprintAt(spot);
    // The values of a walker's own cell matter most, so it keeps to the corner.
    if (easel.detail == Detail::All && footprint.isEmpty() && easel.scene.run->outline().walks) {
        const QRectF corner = easel.cornerOf(spot);
        drawRover(easel.painter, squareAt(corner.center(), std::max(corner.width() * 1.3, 24.0)),
                  easel.theme, -way.angle());
        return squareAt(corner.center(), corner.width() * 0.6);
    }
    const QRectF square =
        footprint.isEmpty() ? squareAt(easel.view.centreOf(spot), easel.roverSize())
                            : squareAt(footprint.center(), std::max(footprint.width() * 0.8, 21.0));
    paintFootprint(easel, spot, easel.theme.accent);
    drawRover(easel.painter, square, easel.theme, -way.angle());
    return square;
}

void paintGauge(const Easel& easel, const Shape& shape) {
    QPainter& painter = easel.painter;
    const Theme& theme = easel.theme;
    const double left = shape.amounts[0];
    const double full = shape.amounts[1];
    const QString name = QString::fromStdString(shape.label) + ' ';
    const QRectF gauge =
        takeTag(easel, shape.spots[0], tagPlate(painter, name + "00.0", easel.tagSize()));
    painter.setPen(QPen(theme.quietText, 1));
    painter.setBrush(theme.window);
    painter.drawRoundedRect(gauge, 4, 4);
    QRectF level = gauge.adjusted(2, 2, -2, -2);
    level.setWidth(full > 0 ? level.width() * left / full : 0);
    painter.fillRect(level, faded(left < full / 5 ? theme.end : theme.start, 0.4));
    painter.setPen(theme.text);
    painter.drawText(gauge, Qt::AlignCenter | Qt::TextDontClip,
                     name + QString::number(left, 'f', left < 100 ? 1 : 0));
}

} // namespace

std::vector<Thread> paintLines(const Easel& easel) {
    const Scene& scene = easel.scene;
    std::vector<Thread> threads;
    for (const Shape* shape : easel.shapes) {
        if (scene.other && !isAnswer(*shape)) {
            continue;
        }
        if (shape->role == Role::Open || shape->role == Role::Expanded) {
            paintStates(easel, *shape);
        } else if (shape->role == Role::Region) {
            paintRegion(easel, *shape);
        } else if (shape->role == Role::Ray) {
            paintRays(easel, *shape);
        } else if (shape->role == Role::Node) {
            paintNodes(easel, *shape);
        } else if (shape->role == Role::Link || shape->role == Role::Join) {
            paintLinks(easel, *shape);
        } else if (shape->role == Role::Unsmoothed || shape->role == Role::Branch) {
            paintLine(easel, *shape); // plates of its own would hide the path
        } else if (shape->role >= Role::Trail && shape->role <= Role::Leg) {
            std::ranges::copy(paintLine(easel, *shape), std::back_inserter(threads));
        }
    }
    const auto add = [&](const Shape& shape, const QPen& pen) {
        std::ranges::copy(threadsOf(strokePath(easel, shape.spots, pen), pen, Role::Trail),
                          std::back_inserter(threads));
    };
    if (scene.other) {
        for (const Shape* shape : scene.other->shapes()) {
            if (isAnswer(*shape)) {
                add(*shape, secondPathPen(easel.theme, easel.lineWidth()));
            }
        }
    }
    for (const Shape& trail : easel.trails) {
        QPen pen = penFor(trail.role, trail.series, easel.theme, easel.lineWidth());
        pen.setStyle(Qt::DotLine);
        add(trail, pen);
    }
    return threads;
}

void paintSigns(const Easel& easel) {
    for (const Shape* shape : easel.shapes) {
        if (shape->role >= Role::Current && shape->role < Role::Score && !easel.scene.other) {
            paintSign(easel, *shape);
        }
    }
}

void paintTags(const Easel& easel) {
    for (const Shape* shape : easel.shapes) {
        if (shape->role == Role::Score && !easel.scene.other) {
            paintScores(easel, *shape);
        } else if (shape->role == Role::Agent) {
            const QRectF square = paintAgent(easel, *shape);
            easel.taken.push_back(square);
        } else if (shape->role == Role::Gauge) {
            paintGauge(easel, *shape);
        }
    }
}

void paintRover(const Easel& easel) {
    if (const Result* result = easel.scene.run ? easel.scene.run->result() : nullptr;
        result && result->field) {
        paintUnits(easel, *result, easel.scene.drive.value_or(1));
        return;
    }
    for (const Shape* shape : easel.shapes) {
        // At the end of its drive, the rover would only hide the marker.
        if (shape->role == Role::Path && shape->spots.size() > 1 &&
            easel.scene.drive.value_or(1) < 1) {
            paintAgent(easel, agentAlong(shape->spots, *easel.scene.drive));
        }
    }
}

} // namespace pathlight
