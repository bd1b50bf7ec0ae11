#pragma once

#include "ui/paint/arrangement.h"

namespace pathlight {

QString differenceTitle(const QString& first, const QString& second);
// Gives the room that the words took.
QRectF paintTitle(QPainter& painter, const QRectF& area, const QString& title,
                  const QColor& colour);

// Panes with their titles, results and one legend, as a picture that stands by itself.
class Sheet {
public:
    struct Format {
        int width = 0;             // at most: a sheet is no larger than its maps need
        std::optional<QRect> part; // of the map, in cells
        bool captions = true;
        bool legend = true;
        bool rulers = true;
    };

    // The scenes must outlive it. They may move to another step, and its size stays.
    Sheet(std::span<const Scene> scenes, QStringList titles, const Format& format);

    [[nodiscard]] QSize size() const { return size_; }
    [[nodiscard]] std::size_t paneCount() const { return scenes_.size(); }
    [[nodiscard]] Viewport viewport(std::size_t pane) const;
    // Neither paints a background.
    void paintMap(QPainter& painter, std::size_t pane, const Theme& theme) const;
    void paintAroundMaps(QPainter& painter, const Theme& theme) const;

private:
    void arrange(int width, int fontSize);

    std::span<const Scene> scenes_;
    QStringList titles_;
    bool isPart_;
    Contents contents_;
    int columns_ = 0;
    Arrangement places_;
    QSize size_;
};

} // namespace pathlight
