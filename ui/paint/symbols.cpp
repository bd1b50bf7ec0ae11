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
    in.use(theme.window, roundPen(theme.window, 6));
    in->drawPolygon(QPolygonF{{-11, -18}, {20, 0}, {-11, 18}});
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

void drawWeight(QPainter& painter, const QRectF& square, const Theme& theme, Weight weight,
                bool numbered) {
    {
        const InSquare in(painter, square);
        in.use(theme.weightColour(weight));
        in->drawRoundedRect(squareAt({}, 76), 16, 16);
    }
    if (numbered && square.width() >= (weight > 99 ? 24 : 17)) {
        painter.setPen(faded(inkOn(theme.weightColour(weight)), 0.8));
        setFontSize(painter, std::max(square.width() * (weight > 99 ? 0.32 : 0.4), 9.0));
        painter.drawText(square, Qt::AlignCenter, QString::number(weight));
    }
}

void drawFrontier(QPainter& painter, const QRectF& square, const Theme& theme, Side side) {
    const InSquare in(painter, square);
    const QColor colour = theme.sides[std::size_t(side)].frontier;
    const double width = std::clamp(11.0, 120 / square.width(), 280 / square.width());
    const double radius = side == Side::Forward ? 16 : 45;
    in.use(faded(colour, 0.3), roundPen(colour, width));
    in->drawRoundedRect(squareAt({}, 91 - width), radius, radius);
}

void drawSign(QPainter& painter, const QRectF& square, const Theme& theme, Role role, int series) {
    const Theme::Search& side = theme.sides[series % 2];
    if (role == Role::Open) {
        drawFrontier(painter, square, theme, Side(series % 2));
        return;
    }
    const InSquare in(painter, square);
    switch (role) {
    case Role::Current:
        in.use(Qt::NoBrush, roundPen(side.path, std::min(300 / square.width(), 25.0)));
        return in->drawRoundedRect(squareAt({}, 100), 16, 16);
    case Role::Turn:
        in.use(theme.sides[1].frontier);
        return in->drawPolygon(QPolygonF{{0, -26}, {26, 0}, {0, 26}, {-26, 0}});
    case Role::Refused:
        in.use(Qt::NoBrush, roundPen(theme.quietText, 7));
        return in->drawLines(QList<QLineF>{{-16, -16, 16, 16}, {-16, 16, 16, -16}});
    case Role::Reopened:
        in.use(Qt::NoBrush, roundPen(theme.sides[1].frontier, 7, Qt::DotLine));
        return in->drawRoundedRect(squareAt({}, 88), 16, 16);
    case Role::Meeting:
        in.use(theme.text, rim(theme));
        return in->drawPolygon(QPolygonF{
            {0, -54}, {17, -17}, {54, 0}, {17, 17}, {0, 54}, {-17, 17}, {-54, 0}, {-17, -17}});
    case Role::Landmark:
        in.use(theme.series[3], rim(theme));
        return in->drawPolygon(QPolygonF{{0, -46}, {46, 38}, {-46, 38}});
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
    case Role::Link:
        return pen(faded(theme.quietText, 0.7), 0.25);
    case Role::Best:
        return pen(theme.sides[0].path, 0.6, Qt::DotLine);
    case Role::Trial:
        return pen(theme.sides[0].frontier, 0.4, Qt::DashLine);
    case Role::Dropped:
        return pen(theme.end, 0.4, Qt::DashLine);
    case Role::Trail:
        return pen(faded(theme.sides[series % 2].path, 0.75), 0.45);
    case Role::Shortest:
        return pen(theme.shortest, 0.65, Qt::DashLine);
    case Role::Leg:
        return pen(theme.series[series % theme.series.size()], 0.7);
    default:
        return pen(theme.sides[0].path, 1);
    }
}

QPen secondPathPen(const Theme& theme, double width) {
    return roundPen(theme.sides[1].frontier, width * 0.7, Qt::DashLine);
}

void drawFlag(QPainter& painter, const QRectF& square, const Theme& theme, bool right) {
    const InSquare in(painter, square);
    const QColor colour = right ? theme.start : theme.end;
    in.use(Qt::NoBrush, roundPen(colour, 8));
    in->drawRoundedRect(squareAt({}, 100), 14, 14);
    in->translate(44, -44);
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

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) {
    setFontSize(painter, 12, true);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 12, 19);
    plate.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(inkOn(colour));
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace pathlight
