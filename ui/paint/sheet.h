// How panes are laid out, in the window and in a picture of them.
#pragma once

#include "ui/paint/captions.h"

namespace pathlight {

struct PaneAreas {
    QRectF title;
    QRectF map;
    QRectF result;
};

PaneAreas paneAreas(const QRectF& pane, const QFontMetricsF& metrics);
// In the number of columns that shows the map largest.
std::vector<QRectF> panePlaces(const QRectF& area, std::size_t count, const Grid& grid,
                               const QFontMetricsF& metrics);
QString differenceTitle(const QString& first, const QString& second);
void paintTitle(QPainter& painter, const QRectF& area, const QString& title, const QColor& colour);

// Panes with their titles, results and one legend, as a picture that stands by itself.
struct Sheet {
    std::vector<Scene> scenes;
    QStringList titles;

    // No wider than this, and no larger than the maps need.
    [[nodiscard]] QSize size(int width) const;
    void paint(QPainter& painter, QSize size, const Theme& theme) const;
};

} // namespace pathlight
