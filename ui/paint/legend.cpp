// Drawing the legend: each item's symbol, and the rows that the items stand in.
#include "ui/paint/captions.h"
#include "ui/paint/faults.h"
#include "ui/paint/ground.h"
#include "ui/paint/overlays.h"
#include "ui/paint/symbols.h"

namespace pathlight {
namespace {

void drawBlock(QPainter& painter, const QRectF& square, const Theme& theme, const QColor& left,
               const QColor& right) {
    QLinearGradient gradient(square.topLeft(), square.topRight());
    gradient.setStops({{0, left}, {1, right}});
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(gradient);
    painter.drawRoundedRect(square.adjusted(1, 1, -1, -1), 3, 3);
}

void drawStroke(QPainter& painter, const QRectF& square, QPen pen) {
    if (pen.style() == Qt::DashLine) { // a whole dash would be all that fits
        pen.setStyle(Qt::DotLine);
        pen.setCapStyle(Qt::FlatCap);
    }
    painter.setPen(pen);
    painter.drawLine(
        QLineF(square.left() + 1, square.center().y(), square.right() - 1, square.center().y()));
}

void drawSymbol(QPainter& painter, const QRectF& square, const Theme& theme, Role role,
                const LegendItem& item) {
    const int series = item.series;
    if (role == Role::Expanded || role == Role::Flood) {
        drawBlock(painter, square, theme, theme.sides[series % 2].near,
                  theme.sides[series % 2].far);
    } else if (role == Role::Fog || role == Role::Touched) {
        const QColor colour =
            role == Role::Fog ? mix(theme.floor, theme.fog(), 0.7) : theme.touched();
        drawBlock(painter, square, theme, colour, colour);
    } else if (isLegRole(role)) {
        const auto at = [&](double x, double y) {
            return square.topLeft() + QPointF(x, y) * square.width();
        };
        drawArrow(painter, {at(-0.1, 0.75), at(0.1, 0.52), at(0.35, 0.4), at(0.65, 0.42)},
                  at(1.1, 0.6), penFor(role, series, theme, 4));
    } else if (role >= Role::Ray && role <= Role::Leg) {
        drawStroke(painter, square, penFor(role, series, theme, 4.5));
    } else {
        drawSign(painter, square, theme, role, series);
    }
}

double cellWidth(double height, const QStringList& names) {
    return height *
           (0.4 + 0.36 * double(names.join(QString()).size()) + (names.size() > 1 ? 0.2 : 0));
}

// Each name stands where a cell has that value.
void drawCells(QPainter& painter, QRectF cell, const Theme& theme, const LegendItem& item) {
    const std::array<Qt::Alignment, 3> places{Qt::AlignCenter, Qt::AlignLeft | Qt::AlignTop,
                                              Qt::AlignRight | Qt::AlignBottom};
    for (const QStringList& names : item.names) {
        cell.setWidth(cellWidth(cell.height(), names));
        drawBlock(painter, cell, theme, theme.sides[0].near, theme.sides[0].near);
        painter.setPen(theme.text);
        for (qsizetype i = 0; i < names.size(); ++i) {
            setFontSize(painter, cell.height() * (i == 0 ? 0.54 : 0.48), i == 0);
            painter.drawText(cell.adjusted(4, 0, -4, -1), int(places[i]) | Qt::TextDontClip,
                             names[i]);
        }
        cell.moveLeft(cell.right());
    }
}

void drawSymbol(QPainter& painter, const QRectF& square, const Theme& theme, Symbol symbol,
                const LegendItem& item) {
    const auto plain = [&](const QColor& colour) {
        drawBlock(painter, square, theme, colour, colour);
    };
    switch (symbol) {
    case Symbol::Start:
        return drawStart(painter, square, theme);
    case Symbol::End:
        return drawEnd(painter, square, theme);
    case Symbol::Station:
        return drawStation(painter, square, theme);
    case Symbol::Wall:
        return plain(theme.wall);
    case Symbol::Margin:
        plain(mix(theme.floor, theme.wall, marginShade));
        return drawHatching(painter, square.adjusted(1, 1, -1, -1), theme);
    case Symbol::Weighted:
        return drawBlock(painter, square, theme, theme.groundColour(item.shades[0] / 255.0),
                         theme.groundColour(item.shades[1] / 255.0));
    case Symbol::Ground:
        return drawBlock(painter, square, theme, kindColour(theme, item.ground[0]),
                         kindColour(theme, item.ground[1]));
    case Symbol::OnlyFirst:
        return plain(theme.sides[0].far);
    case Symbol::OnlySecond:
        return plain(theme.sides[1].far);
    case Symbol::Both:
        return plain(theme.bothColour());
    case Symbol::SecondPath:
        return drawStroke(painter, square, secondPathPen(theme, 4.5));
    case Symbol::Overestimate:
        return plain(mix(theme.floor, theme.end, 0.4));
    case Symbol::Underestimate:
        return drawBlock(painter, square, theme, mix(theme.floor, gapColour(theme), gapShade(0)),
                         mix(theme.floor, gapColour(theme), gapShade(1)));
    case Symbol::Untinted:
        return plain(theme.floor);
    case Symbol::Givers: {
        const QRectF inside = square.adjusted(1, 1, -1, -1);
        for (int i = 0; i < item.series; ++i) {
            const double width = inside.width() / item.series;
            painter.fillRect(
                QRectF(inside.left() + i * width, inside.top(), width, inside.height()),
                mix(theme.floor, landmarkColour(theme, i), giverShade));
        }
        return;
    }
    case Symbol::Inadmissible:
        plain(theme.floor);
        return drawOverestimate(painter, {square.center() - QPointF(2, 2), square.bottomRight()},
                                theme);
    case Symbol::Inconsistent:
        return drawInconsistency(painter, square, theme, East);
    case Symbol::Contour:
        return drawStroke(painter, square, QPen(theme.quietText, 2));
    case Symbol::Tree: {
        const QRectF fork = square.adjusted(2, 2, -2, -2);
        const QPointF left(fork.left(), fork.center().y());
        const QPointF right(fork.right(), fork.center().y());
        painter.setPen(treePen(theme, Side::Forward, 1.5));
        return painter.drawLines(QList<QLineF>{
            {left, right}, {fork.center(), fork.topRight()}, {fork.center(), fork.bottomRight()}});
    }
    case Symbol::Numbers:
        return drawCells(painter, square, theme, item);
    }
}

QSizeF symbolSize(const QFontMetricsF& metrics, const LegendItem& item) {
    QSizeF cells(0, metrics.height() * 1.45);
    for (const QStringList& names : item.names) {
        cells.rwidth() += cellWidth(cells.height(), names);
    }
    return item.names.isEmpty() ? QSizeF(metrics.height(), metrics.height()) : cells;
}

double widthOf(const QFontMetricsF& metrics, const LegendItem& item) {
    return symbolSize(metrics, item).width() + metrics.height() * 1.2 +
           metrics.horizontalAdvance(item.text);
}

std::vector<std::span<const LegendItem>> rowsOf(const QFontMetricsF& metrics, double width,
                                                std::span<const LegendItem> items) {
    std::vector<std::span<const LegendItem>> rows;
    while (!items.empty()) {
        std::size_t count = 1;
        for (double used = widthOf(metrics, items[0]);
             count < items.size() && (used += widthOf(metrics, items[count])) <= width;) {
            ++count;
        }
        rows.push_back(items.first(count));
        items = items.subspan(count);
    }
    return rows;
}

constexpr double rowSpacing = 1.45; // in lines of text

} // namespace

double legendHeight(const QFontMetricsF& metrics, double width,
                    const std::vector<LegendItem>& items) {
    return double(rowsOf(metrics, width, items).size()) * metrics.height() * rowSpacing;
}

void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendItem>& items,
                 const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double size = metrics.height();
    double y = area.top() + size * rowSpacing / 2;
    for (const auto row : rowsOf(metrics, area.width(), items)) {
        double x = area.center().x() + size * 0.45;
        for (const LegendItem& item : row) {
            x -= widthOf(metrics, item) / 2;
        }
        for (const LegendItem& item : row) {
            painter.save();
            QRectF square({}, symbolSize(metrics, item));
            square.moveCenter({x + square.width() / 2, y});
            std::visit([&](auto symbol) { drawSymbol(painter, square, theme, symbol, item); },
                       item.symbol);
            painter.restore();
            painter.setPen(theme.quietText);
            painter.drawText(QPointF(square.right() + size * 0.3, y - size / 2 + metrics.ascent()),
                             item.text);
            x += widthOf(metrics, item);
        }
        y += size * rowSpacing;
    }
    painter.restore();
}

} // namespace pathlight
