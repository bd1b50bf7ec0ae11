#include "ui/paint/rulers.h"

#include <QPainter>
#include <QPainterPath>

namespace pathlight {
namespace {

QFont rulerFont(QFont font) {
    font.setPixelSize(std::max(int(QFontInfo(font).pixelSize() * 0.78), 10));
    return font;
}

// From the map's edge to the numbers, and from a marked number to the edge of its plate.
double reachOf(const QFontMetricsF& metrics) {
    return std::round(metrics.height() * 0.4);
}

double widestNumber(const QFontMetricsF& metrics, int highest) {
    return metrics.horizontalAdvance(QString::number(highest));
}

class Ruler {
public:
    Ruler(QPainter& painter, const Viewport& view, const QRectF& shown, Qt::Orientation way)
        : painter_(painter), view_(view), shown_(shown), isTop_(way == Qt::Horizontal),
          metrics_(painter.font(), painter.device()), reach_(reachOf(metrics_)) {}

    void paint(int first, int last, int interval, std::optional<int> marked, const Theme& theme) {
        const bool isMarked = marked && *marked >= first && *marked <= last;
        const QRectF plate =
            isMarked ? boxOf(*marked).adjusted(-reach_ * 0.6, 0, reach_ * 0.6, 0) : QRectF();
        const QColor tickColour = mix(theme.backdrop, theme.quietText, 0.55);
        painter_.setPen(theme.quietText);
        for (int i = (first + interval - 1) / interval * interval; i <= last; i += interval) {
            const QPointF foot = footOf(i);
            if (!shown_.adjusted(-1, -1, 1, 1).contains(foot)) {
                continue;
            }
            if (interval > 1) {
                const double length = std::round(reach_ * 0.6);
                painter_.fillRect(isTop_ ? QRectF(foot.x(), foot.y() - length - 1, 1, length)
                                         : QRectF(foot.x() - length - 1, foot.y(), length, 1),
                                  tickColour);
            }
            if (!isMarked || !plate.adjusted(-1, 0, 1, 0).intersects(boxOf(i))) {
                write(i);
            }
        }
        if (isMarked) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(theme.accent);
            painter_.drawRoundedRect(plate, reach_ * 0.7, reach_ * 0.7);
            painter_.setPen(inkOn(theme.accent));
            write(*marked);
        }
    }

private:
    // Where the middle of a column or a row meets the map's edge.
    [[nodiscard]] QPointF footOf(int index) const {
        const QPointF centre = view_.centreOf(Point{index, index});
        return isTop_ ? QPointF(std::floor(centre.x()), shown_.top())
                      : QPointF(shown_.left(), std::floor(centre.y()));
    }

    // At the far ends a number moves in, to stay whole.
    [[nodiscard]] QRectF boxOf(int index) const {
        const QSizeF size(widestNumber(metrics_, index), metrics_.height());
        const QPointF foot = footOf(index);
        const auto start = [&](double middle, double length, double low, double high) {
            return std::min(std::max(middle, low) - length / 2, high + reach_ / 2 - length);
        };
        return {isTop_ ? QPointF(start(foot.x() + 0.5, size.width(), shown_.left(), shown_.right()),
                                 foot.y() - reach_ * 0.7 - size.height())
                       : QPointF(foot.x() - reach_ * 1.2 - size.width(),
                                 start(foot.y(), size.height(), shown_.top(), shown_.bottom())),
                size};
    }

    void write(int index) {
        const QRectF box = boxOf(index);
        painter_.drawText(
            QPointF(box.left(), std::round(box.center().y() + metrics_.capHeight() / 2)),
            QString::number(index));
    }

    QPainter& painter_;
    const Viewport& view_;
    QRectF shown_;
    bool isTop_;
    QFontMetricsF metrics_;
    double reach_;
};

// 1, 2 or 5 times a power of ten: the longest that takes no more than this room.
double scaleBarMetres(double pixelsAMetre, double room) {
    const double most = room / pixelsAMetre;
    const double power = std::pow(10, std::floor(std::log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

// However small the cell, this can be seen.
QRectF squareAround(const Viewport& view, Point cell) {
    const double growth = std::max((view.markerSize() - view.cell) / 2, 0.0) + 3.5;
    return view.rectOf(cell).adjusted(-growth, -growth, growth, growth);
}

void drawBrackets(QPainter& painter, const QRectF& square, const QColor& colour,
                  const Theme& theme) {
    QPainterPath brackets;
    for (const QPointF corner :
         {square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()}) {
        const QPointF arm = (square.center() - corner) * 0.5;
        brackets.moveTo(corner + QPointF(arm.x(), 0));
        brackets.lineTo(corner);
        brackets.lineTo(corner + QPointF(0, arm.y()));
    }
    const double width = std::clamp(square.width() / 16, 2.0, 3.5);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [ink, extra] : {std::pair{theme.window, 2.5}, {colour, 0.0}}) {
        painter.strokePath(brackets,
                           QPen(ink, width + extra, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

// The first corner of the area in which something of this size hides fewest markers.
QRectF freestCorner(const QRectF& area, QSizeF size, const Viewport& view, const Map& map) {
    const double right = area.right() - size.width();
    const double bottom = area.bottom() - size.height();
    const std::array corners{QRectF({area.left(), bottom}, size), QRectF({right, bottom}, size),
                             QRectF(area.topLeft(), size), QRectF({right, area.top()}, size)};
    const double reach = size.height(); // a marker is drawn larger than a small cell
    return std::ranges::min(corners, {}, [&, markers = map.markers.all()](const QRectF& corner) {
        return std::ranges::count_if(markers, [&](Point marker) {
            return corner.adjusted(-reach, -reach, reach, reach).contains(view.centreOf(marker));
        });
    });
}

} // namespace

QSizeF rulerRoom(const QFont& font, const QRect& cells) {
    const QFontMetricsF metrics(rulerFont(font));
    return {std::ceil(widestNumber(metrics, cells.bottom()) + reachOf(metrics) * 1.8),
            std::ceil(metrics.height() + reachOf(metrics) * 0.7)};
}

int rulerInterval(double cell, double numberWidth) {
    if (cell >= numberWidth * 1.45) {
        return 1;
    }
    for (int power = 1;; power *= 10) {
        for (const int interval : {2 * power, 5 * power, 10 * power}) {
            if (interval * cell >= numberWidth * 2.4 || interval > maxSide) {
                return interval;
            }
        }
    }
}

void paintRulers(QPainter& painter, const Viewport& view, const Grid& grid, const Theme& theme,
                 std::optional<Point> marked) {
    const QRect cells = view.visibleCells(grid);
    if (cells.isEmpty()) {
        return;
    }
    painter.save();
    painter.setFont(rulerFont(painter.font()));
    painter.setRenderHint(QPainter::Antialiasing);
    // By the whole map's numbers, so that panning keeps the interval.
    const int interval =
        rulerInterval(view.cell, widestNumber(QFontMetricsF(painter.font(), painter.device()),
                                              std::max({grid.width() - 1, grid.height() - 1, 10})));
    const QRectF shown = view.rectOf(cells) & view.area;
    Ruler(painter, view, shown, Qt::Horizontal)
        .paint(cells.left(), cells.right(), interval,
               marked ? std::optional(marked->x) : std::nullopt, theme);
    Ruler(painter, view, shown, Qt::Vertical)
        .paint(cells.top(), cells.bottom(), interval,
               marked ? std::optional(marked->y) : std::nullopt, theme);
    painter.restore();
}

void paintScaleBar(QPainter& painter, const Viewport& view, const Map& map, const Theme& theme) {
    const QFontMetricsF metrics(rulerFont(painter.font()), painter.device());
    const double line = metrics.height();
    const QRectF shown = view.rectOf(view.visibleCells(map.grid)) & view.area;
    if (!map.frame || shown.width() < 9 * line || shown.height() < 4 * line) {
        return;
    }
    const double pixelsAMetre = view.cell / map.frame->resolution;
    const double metres = scaleBarMetres(pixelsAMetre, std::min(shown.width() / 4, 10 * line));
    const QString text = QString::number(metres, 'g', 12) + " m";
    const double pad = std::round(line / 2);
    const QSizeF size(metres * pixelsAMetre + 3 * pad + metrics.horizontalAdvance(text),
                      1.4 * line);
    const QRectF plate = freestCorner(shown.adjusted(pad, pad, -pad, -pad), size, view, map);
    const QPointF left(std::round(plate.left() + pad), std::round(plate.center().y()));
    const QPointF right = left + QPointF(metres * pixelsAMetre, 0);
    const QPointF tick(0, line / 4);

    painter.save();
    painter.setFont(rulerFont(painter.font()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.window, 0.88));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QPen(theme.text, 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(
        QList<QLineF>{{left, right}, {left - tick, left + tick}, {right - tick, right + tick}});
    painter.drawText(right + QPointF(pad, metrics.capHeight() / 2), text);
    painter.restore();
}

void lightCell(QPainter& painter, const Viewport& view, Point cell, const Theme& theme) {
    painter.save();
    painter.setClipRect(view.area);
    drawBrackets(painter, squareAround(view, cell), theme.text, theme);
    painter.restore();
}

void ringCell(QPainter& painter, const Viewport& view, Point cell) {
    const QRectF square = squareAround(view, cell).adjusted(3, 3, -3, -3);
    const double width = std::clamp(square.width() / 14, 2.5, 5.0);
    painter.save();
    painter.setClipRect(view.area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, extra] : {std::pair{QColor(0x5C4400U), 2.0}, {QColor(0xFFD23FU), 0.0}}) {
        painter.setPen(QPen(ink, width + extra));
        painter.drawRoundedRect(square, 30, 30, Qt::RelativeSize);
    }
    painter.restore();
}

void singleOutCell(QPainter& painter, const Viewport& view, Point cell, const Theme& theme) {
    const QRectF square = squareAround(view, cell);
    const double width = std::max(view.cell, 3.0);
    const QPointF corner = square.center() - QPointF(width, width) / 2;
    const QColor beam = faded(theme.accent, view.cell < 7 ? 0.55 : 0.2);
    painter.save();
    painter.setClipRect(view.area);
    painter.fillRect(QRectF(corner.x(), view.origin.y(), width, corner.y() - view.origin.y()),
                     beam);
    painter.fillRect(QRectF(view.origin.x(), corner.y(), corner.x() - view.origin.x(), width),
                     beam);
    drawBrackets(painter, square, theme.accent, theme);
    painter.restore();
}

} // namespace pathlight
