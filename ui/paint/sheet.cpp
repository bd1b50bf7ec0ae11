#include "ui/paint/sheet.h"

#include <QPainter>

namespace pathlight {
namespace {

constexpr double gap = 2;     // between panes
constexpr double margin = 14; // around a map on a sheet

QFont sheetFont() {
    QFont font;
    font.setPixelSize(15);
    return font;
}

double captionHeight(const QFontMetricsF& metrics) {
    return -paneAreas({}, metrics).map.height();
}

} // namespace

PaneAreas paneAreas(const QRectF& pane, const QFontMetricsF& metrics) {
    const double above = std::ceil(metrics.height() * 1.75);
    const double below = std::ceil(resultLineHeight(metrics));
    return {{pane.left() + 30, pane.top() + 3, pane.width() - 60, above - 3},
            pane.adjusted(0, above, 0, -below),
            {pane.left() + 8, pane.bottom() - below, pane.width() - 16, below}};
}

std::vector<QRectF> panePlaces(const QRectF& area, std::size_t count, const Grid& grid,
                               const QFontMetricsF& metrics) {
    const auto sizeWith = [&](std::size_t columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        return QSizeF((area.width() + gap) / double(columns) - gap,
                      (area.height() + gap) / double(rows) - gap);
    };
    const auto cellWith = [&](std::size_t columns) {
        const QSizeF size = sizeWith(columns);
        // Side by side reads better, so it wins a near tie.
        return std::min(size.width() / grid.width(),
                        (size.height() - captionHeight(metrics)) / grid.height()) *
               (1 + 0.05 * double(columns));
    };
    std::size_t columns = 1;
    for (std::size_t more = 2; more <= count; ++more) {
        columns = cellWith(more) > cellWith(columns) && (count != 4 || more != 3) ? more : columns;
    }
    std::vector<QRectF> places;
    const QSizeF size = sizeWith(columns);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / columns;
        // The last pane takes what is left of its row.
        const double left = area.left() + double(i % columns) * (size.width() + gap);
        places.emplace_back(left, area.top() + double(row) * (size.height() + gap),
                            i + 1 == count ? area.right() - left : size.width(), size.height());
    }
    return places;
}

QString differenceTitle(const QString& first, const QString& second) {
    return QObject::tr("First: %1    Second: %2").arg(first, second);
}

void paintTitle(QPainter& painter, const QRectF& area, const QString& title, const QColor& colour) {
    painter.save();
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, int(area.width())));
    painter.restore();
}

QSize Sheet::size(int width) const {
    const QFontMetricsF metrics(sheetFont());
    const Grid& grid = scenes.front().map->grid;
    const double columns = scenes.size() == 4 ? 2 : double(scenes.size());
    const double rows = scenes.size() == 4 ? 2 : 1;
    const double room = (width + gap) / columns - gap - 2 * margin;
    const double cell = Viewport::fitting({0, 0, room, room * 1.5}, grid).cell;
    const double paneWidth =
        std::max(std::min(cell, 80.0) * grid.width(), std::min(room, 440.0)) + 2 * margin;
    const double paneHeight = std::min(cell, 80.0) * grid.height() + 8 + captionHeight(metrics);
    const double across = columns * (paneWidth + gap) - gap;
    return {int(std::ceil(across)),
            int(std::ceil(rows * (paneHeight + gap) +
                          legendHeight(metrics, across, legendFor(scenes)) + margin))};
}

void Sheet::paint(QPainter& painter, QSize size, const Theme& theme) const {
    painter.setFont(sheetFont());
    const QFontMetricsF metrics(sheetFont());
    const Grid& grid = scenes.front().map->grid;
    const std::vector<LegendItem> legend = legendFor(scenes);
    const double legendTop =
        size.height() - legendHeight(metrics, size.width(), legend) - margin / 2;
    painter.fillRect(QRect({}, size), theme.backdrop);
    const std::vector<QRectF> places =
        panePlaces({0, 0, double(size.width()), legendTop}, scenes.size(), grid, metrics);
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        const PaneAreas areas = paneAreas(places[i], metrics);
        Viewport view = Viewport::fitting(areas.map.adjusted(margin, 4, -margin, -4), grid, 0,
                                          painter.device()->devicePixelRatioF());
        view.area = areas.map;
        paintTitle(painter, areas.title, titles[qsizetype(i)], theme.text);
        paintScene(painter, view, scenes[i], theme);
        if (const RunView& run = *scenes[i].run; run.step() > 0 || run.result()) {
            // Without the time, the same run always gives the same picture.
            paintResultLine(painter, areas.result, captionOf(scenes[i], false), theme);
        }
    }
    paintLegend(painter, {0, legendTop, double(size.width()), size.height() - legendTop}, legend,
                theme);
}

} // namespace pathlight
