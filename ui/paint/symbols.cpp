#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

// Lets a symbol be drawn around 0,0 in a square 100 a side.
class InSquare {
public:
    InSquare(QPainter& painter, const QRectF& square) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(square.center());
        painter.scale(square.width() / 100, square.height() / 100);
    }
    InSquare(const InSquare&) = delete;
    InSquare& operator=(const InSquare&) = delete;
    ~InSquare() { painter_.restore(); }

    QPainter* operator->() const { return &painter_; }
    void use(const QBrush& brush, const QPen& pen = Qt::NoPen) const {
        painter_.setBrush(brush);
        painter_.setPen(pen);
    }

private:
    QPainter& painter_;
};

QPen rim(const Theme& theme) {
    return roundPen(theme.window, 6);
}

} // namespace

QRectF squareAt(QPointF centre, double side) {
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void setFontSize(QPainter& painter, double pixels, bool bold) {
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(pixels), 1));
    font.setWeight(bold ? QFont::Bold : QFont::Normal);
    painter.setFont(font);
}

void drawStart(QPainter& painter, const QRectF& square, const Theme& theme) {
    const InSquare in(painter, square);
    in.use(theme.start, rim(theme));
    in->drawEllipse(QPointF(), 46, 46);
    in.use(theme.window, roundPen(theme.window, 4)); // a house: the rover's base
    in->drawPolygon(QPolygonF{{0, -26},
                              {26, -2},
                              {17, -2},
                              {17, 20},
                              {7, 20},
                              {7, 4},
                              {-7, 4},
                              {-7, 20},
                              {-17, 20},
                              {-17, -2},
                              {-26, -2}});
}

void drawEnd(QPainter& painter, const QRectF& square, const Theme& theme) {
    const InSquare in(painter, square);
    in.use(theme.end, rim(theme));
    in->drawRoundedRect(squareAt({}, 88), 20, 20);
    in.use(theme.window, roundPen(theme.window, 7));
    in->drawLine(-16, -23, -16, 25);
    in->drawPolygon(QPolygonF{{-16, -23}, {21, -10}, {-16, 3}});
}

void drawStation(QPainter& painter, const QRectF& square, const Theme& theme,
                 const QString& number) {
    {
        const InSquare in(painter, square);
        in.use(theme.station, rim(theme));
        in->drawPolygon(QPolygonF{{0, -50}, {45, -25}, {45, 25}, {0, 50}, {-45, 25}, {-45, -25}});
        if (number.isEmpty()) {
            in.use(theme.window);
            in->drawEllipse(QPointF(), 14, 14);
        }
    }
    painter.setPen(theme.window);
    setFontSize(painter, square.width() * (number.size() > 2 ? 0.4 : 0.52), true);
    painter.drawText(square, Qt::AlignCenter | Qt::TextDontClip, number);
}

void drawWeight(QPainter& painter, const QRectF& square, const Theme& theme) {
    const InSquare in(painter, square);
    in.use(theme.groundColour(0.5));
    in->drawRoundedRect(squareAt({}, 84), 16, 16);
    in.use(mix(theme.heavyGround, theme.heavyWeight, 0.6));
    in->drawPolygon(QPolygonF{{-33, 27}, {-10, -22}, {5, 6}, {15, -7}, {33, 27}});
}

void drawHatching(QPainter& painter, const QRectF& square, const Theme& theme) {
    const InSquare in(painter, square);
    in.use(Qt::NoBrush,
           QPen(faded(theme.wall, 0.22), 100 / square.width(), Qt::SolidLine, Qt::FlatCap));
    in->drawLines(QList<QLineF>{{-50, 0, 0, -50}, {-50, 50, 50, -50}, {0, 50, 50, 0}});
}

void drawFrontier(QPainter& painter, const QRectF& square, const Theme& theme, Side side) {
    const InSquare in(painter, square);
    const Theme::Search& colours = theme.sides[std::size_t(side)];
    const double width = std::clamp(4.5, 100 / square.width(), 200 / square.width());
    const double radius = side == Side::Forward ? 14 : 32;
    in.use(colours.open, roundPen(colours.frontier, width));
    in->drawRoundedRect(squareAt({}, 96 - width), radius, radius);
}

void drawSign(QPainter& painter, const QRectF& square, const Theme& theme, Role role, int series) {
    const Theme::Search& side = theme.sides[series % 2];
    if (role == Role::Arrow) {
        drawFlowArrow(painter, squareAt(square.center(), square.width() * 1.4), theme, 0);
        return;
    }
    if (role == Role::Open) {
        drawFrontier(painter, square, theme, Side(series % 2));
        return;
    }
    const InSquare in(painter, square);
    switch (role) {
    case Role::Node:
        in.use(theme.quietText);
        return in->drawEllipse(QPointF(), 22, 22);
    case Role::Current:
        in.use(Qt::NoBrush, roundPen(side.path, std::min(300 / square.width(), 25.0)));
        return in->drawRoundedRect(squareAt({}, 100), 16, 16);
    case Role::Turn:
        in.use(theme.sides[1].frontier, rim(theme));
        return in->drawPolygon(QPolygonF{{0, -50}, {50, 0}, {0, 50}, {-50, 0}});
    case Role::Refused: // like the sign that bars a road
        in.use(theme.series[3], rim(theme));
        in->drawEllipse(QPointF(), 46, 46);
        in.use(Qt::NoBrush, roundPen(theme.window, 17));
        return in->drawLine(-20, 0, 20, 0);
    case Role::Reopened: // an arrow that comes round again
        in.use(theme.sides[1].frontier, rim(theme));
        in->drawEllipse(QPointF(), 47, 47);
        in.use(Qt::NoBrush, roundPen(theme.window, 11));
        in->drawArc(squareAt({}, 48), 80 * 16, 280 * 16);
        in.use(theme.window);
        return in->drawPolygon(QPolygonF{{0, -40}, {24, -22}, {0, -6}});
    case Role::Hub: // the end's fits inside the start's
        in.use(series == 0 ? Qt::NoBrush : QBrush(side.frontier), roundPen(side.frontier, 11));
        return in->drawEllipse(squareAt({}, series == 0 ? 68 : 28));
    case Role::Meeting:
        in.use(theme.text, rim(theme));
        return in->drawPolygon(QPolygonF{
            {0, -54}, {17, -17}, {54, 0}, {17, 17}, {0, 54}, {-17, 17}, {-54, 0}, {-17, -17}});
    case Role::Nearest: // a target
        in.use(theme.end, rim(theme));
        in->drawEllipse(QPointF(), 42, 42);
        in.use(Qt::NoBrush, roundPen(theme.window, 12));
        return in->drawEllipse(QPointF(), 21, 21);
    case Role::Landmark: // a lighthouse
        in.use(theme.series[3], rim(theme));
        in->drawEllipse(QPointF(), 46, 46);
        in.use(theme.window);
        in->drawPolygon(QPolygonF{{-7, -6}, {7, -6}, {14, 31}, {-14, 31}});
        in->drawEllipse(QPointF(0, -18), 8, 8);
        for (const double way : {-1, 1}) {
            in->drawPolygon(QPolygonF{{11 * way, -18}, {30 * way, -27}, {33 * way, -8}});
        }
        return;
    default:
        in.use(side.far, rim(theme));
        return in->drawEllipse(QPointF(), 30, 30);
    }
}

QPen penFor(Role role, int series, const Theme& theme, double width) {
    const auto pen = [&](const QColor& colour, double share, Qt::PenStyle style = Qt::SolidLine) {
        return roundPen(colour, std::max(width * share, 1.6), style);
    };
    switch (role) {
    case Role::Ray:
        return pen(theme.scan, 0.5);
    case Role::Link: // opaque, so that it shows on walls too
        return pen(mix(theme.floor, theme.quietText, 0.65), 0.25);
    case Role::Join:
        return pen(faded(theme.sides[series % 2].frontier, 0.9), 0.25);
    case Role::Best:
        return pen(faded(theme.sides[0].path, 0.8), 0.4);
    case Role::Trial:
        return pen(theme.sides[0].frontier, 0.42, Qt::DashLine);
    case Role::Dropped:
        return pen(theme.end, 0.4, Qt::DashLine);
    case Role::Trail:
        return pen(theme.sides[series % 2].path, 0.45);
    case Role::Unsmoothed:
        return pen(faded(theme.sides[0].path, 0.35), 0.5);
    case Role::Gap:
        return pen(theme.end, 0.6, Qt::DotLine);
    case Role::OldPlan:
        return pen(faded(theme.quietText, 0.85), 0.5, Qt::DotLine);
    case Role::Plan:
        return pen(theme.series[3], 0.62);
    case Role::Shortest:
        return pen(theme.shortest, 0.65, Qt::DashLine);
    case Role::Branch:
        return pen(faded(theme.sides[0].path, 0.4), 0.4);
    case Role::Leg:
        return pen(theme.series[series % theme.series.size()], 0.8);
    default:
        return pen(theme.sides[0].path, 1);
    }
}

QPen secondPathPen(const Theme& theme, double width) {
    return roundPen(theme.sides[1].frontier, width * 0.7, Qt::DashLine);
}

QPen treePen(const Theme& theme, Side side, double width) {
    const Theme::Search& colours = theme.sides[std::size_t(side)];
    return roundPen(mix(colours.deep, theme.text, 0.45), width);
}

QRectF badgeOf(const QRectF& square) {
    return squareAt(square.center() + QPointF(0.44, -0.44) * square.width(), square.width() * 0.54);
}

void drawFlag(QPainter& painter, const QRectF& square, const QRectF& badge, const Theme& theme,
              bool right) {
    const QColor colour = right ? theme.start : theme.end;
    {
        const InSquare in(painter, square);
        in.use(Qt::NoBrush, roundPen(colour, 8));
        in->drawRoundedRect(squareAt({}, 100), 14, 14);
    }
    const InSquare in(painter, badge);
    in->scale(100.0 / 54, 100.0 / 54);
    in.use(colour, rim(theme));
    in->drawEllipse(QPointF(), 24, 24);
    in.use(Qt::NoBrush, roundPen(theme.window, 7));
    if (right) {
        in->drawPolyline(QPolygonF{{-10, 0}, {-3, 8}, {10, -8}});
    } else {
        in->drawLines(QList<QLineF>{{-8, -8, 8, 8}, {-8, 8, 8, -8}});
    }
}

void drawRover(QPainter& painter, const QRectF& square, const Theme& theme, double heading) {
    const InSquare in(painter, square);
    in->rotate(heading);
    in.use(theme.text, roundPen(theme.window, 4));
    for (const int x : {-42, -12, 18}) {
        in->drawRoundedRect(QRectF(x, -40, 24, 80), 7, 7);
    }
    in.use(theme.window, roundPen(theme.text, 6));
    in->drawRoundedRect(QRectF(-40, -24, 84, 48), 14, 14);
    in.use(theme.accent);
    in->drawRoundedRect(QRectF(-29, -13, 32, 26), 4, 4);
    in->drawEllipse(QPointF(24, 0), 9, 9);
}

void drawUnit(QPainter& painter, const QRectF& square, const Theme& theme, double heading) {
    const InSquare in(painter, square);
    in->rotate(heading);
    in.use(theme.text, roundPen(theme.window, 8));
    in->drawPolygon(QPolygonF{{44, 0}, {-30, 32}, {-14, 0}, {-30, -32}});
}

void drawFlowArrow(QPainter& painter, const QRectF& square, const Theme& theme, double heading) {
    const InSquare in(painter, square);
    in->rotate(heading);
    in.use(Qt::NoBrush, roundPen(mix(theme.sides[0].deep, theme.text, 0.45),
                                 std::max(5.0, 120 / square.width())));
    in->drawLine(-25, 0, 25, 0);
    in->drawPolyline(QPolygonF{{9, -14}, {25, 0}, {9, 14}});
}

void drawArrow(QPainter& painter, const QPolygonF& curve, QPointF tip, const QPen& pen) {
    painter.setPen(pen);
    painter.drawPolyline(curve);
    const QPointF way = tip - curve.back();
    const QPointF aside = QPointF(-way.y(), way.x()) * 0.45;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(pen.color(), 1));
    painter.drawConvexPolygon(QPolygonF{tip, curve.back() + aside, curve.back() - aside});
}

QRectF tagPlate(QPainter& painter, const QString& text, double size) {
    setFontSize(painter, size, true);
    return {0, 0, painter.fontMetrics().horizontalAdvance(text) + size * 0.9, size * 1.55};
}

void drawTag(QPainter& painter, const QRectF& plate, const QString& text, const QColor& fill,
             const QColor& ink) {
    painter.setPen(QPen(ink, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(plate, plate.height() / 3, plate.height() / 3);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace pathlight
