#include "ui/paint/sheet.h"

#include "ui/paint/rulers.h"

#include <QObject>
#include <QPainter>

namespace pathlight {
namespace {

constexpr int smallestFont = 15;
constexpr int narrowestPane = 240; // for a verdict
constexpr QSize slide(1800, 1200); // the room that the columns are chosen for

} // namespace

QString differenceTitle(const QString& first, const QString& second) {
    return QObject::tr("First: %1    Second: %2").arg(first, second);
}

QRectF paintTitle(QPainter& painter, const QRectF& area, const QString& title,
                  const QColor& colour) {
    painter.save();
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(colour);
    QRectF taken;
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, int(area.width())),
                     &taken);
    painter.restore();
    return taken;
}

Sheet::Sheet(std::span<const Scene> scenes, QStringList titles, const Format& format)
    : scenes_(scenes), titles_(std::move(titles)) {
    const Grid& grid = scenes.front().map->grid;
    const QRect whole(0, 0, grid.width(), grid.height());
    contents_ = {.paneCount = scenes.size(),
                 .cells = format.part.value_or(whole),
                 .captions = format.captions,
                 .rulers = format.rulers,
                 .centred = false,
                 .largestCell = 80};
    isPart_ = contents_.cells != whole;
    contents_.font.setHintingPreference(QFont::PreferNoHinting); // the same widths at any scale
    contents_.font.setPixelSize(smallestFont);
    columns_ = contents_.columnsFor(slide);
    while (columns_ > 1 && format.width / columns_ < narrowestPane) {
        columns_ = (columns_ + 1) / 2;
    }

    // The words grow with the picture, so that they can be read once it is scaled to a slide. The
    // legend then wraps to the width that the maps have taken.
    arrange(format.width, smallestFont);
    contents_.legend = format.legend ? legendFor(scenes, places_.cell) : std::vector<LegendItem>();
    const int fontSize = std::max(size_.width() / 75, smallestFont);
    arrange(format.width, fontSize);
    arrange(size_.width(), fontSize);
}

void Sheet::arrange(int width, int fontSize) {
    contents_.font.setPixelSize(fontSize);
    contents_.textWidth = contents_.captions || !contents_.legend.empty() ? 30 * fontSize : 0;
    const int margin = fontSize / 2;
    const QMargins margins(margin, margin, margin, margin);
    const int across = width - 2 * margin;
    const int rows = (int(paneCount()) + columns_ - 1) / columns_;
    // A map may be half as tall again as its column is wide.
    const int tallest = rows * (across / columns_ * 3 / 2 + 6 * fontSize) +
                        int(legendHeight(QFontMetricsF(contents_.font), across, contents_.legend));
    places_ = contents_.fitted({margin, margin, across, tallest}, columns_);
    size_ = places_.size.grownBy(margins);
}

Viewport Sheet::viewport(std::size_t pane) const {
    const Arrangement::Pane& place = places_.panes[pane];
    Viewport view{place.frame,
                  place.map.topLeft() - QPointF(contents_.cells.topLeft()) * places_.cell,
                  places_.cell};
    if (isPart_) { // its far edges belong to the next cells
        view.area = view.rectOf(contents_.cells).adjusted(1e-3, 1e-3, -1e-3, -1e-3);
    }
    return view;
}

void Sheet::paintMap(QPainter& painter, std::size_t pane, const Theme& theme) const {
    painter.setFont(contents_.font);
    paintScene(painter, viewport(pane), scenes_[pane], theme);
    if (contents_.rulers) {
        painter.setFont(contents_.font);
        paintScaleBar(painter, viewport(pane), *scenes_[pane].map, theme);
    }
}

void Sheet::paintAroundMaps(QPainter& painter, const Theme& theme) const {
    painter.setFont(contents_.font);
    for (std::size_t pane = 0; pane < paneCount(); ++pane) {
        const Scene& scene = scenes_[pane];
        const Arrangement::Pane& place = places_.panes[pane];
        if (isPart_) {
            painter.setPen(theme.border);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(place.map).adjusted(-0.5, -0.5, 0.5, 0.5));
        }
        if (contents_.rulers) {
            paintRulers(painter, viewport(pane), scene.map->grid, theme);
        }
        if (contents_.captions) {
            paintTitle(painter, place.title, titles_[qsizetype(pane)], theme.text);
        }
        if (contents_.captions && (scene.run->step() > 0 || scene.run->result())) {
            // Without the time, the same run always gives the same picture.
            paintResultLine(painter, place.result, captionOf(scene, false), theme);
        }
    }
    paintLegend(painter, places_.legend, contents_.legend, theme);
}

} // namespace pathlight
