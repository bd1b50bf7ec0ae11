#include "ui/window/import_preview.h"

#include "ui/paint/painter.h"
#include "ui/widgets/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace pathlight {

ImportPreview::ImportPreview() {
    setAccessibleName(tr("Preview"));
    setMinimumSize(280, 200);
}

void ImportPreview::setMap(Map map) {
    map_ = std::move(map);
    update();
}

void ImportPreview::showArt(bool shows) {
    showsArt_ = shows;
    update();
}

void ImportPreview::setDraft(Grid draft) {
    draft_ = std::move(draft);
    outline({});
}

void ImportPreview::outline(std::vector<KindId> kinds) {
    outlined_ = std::move(kinds);
    update();
}

Viewport ImportPreview::viewport() const {
    return Viewport::fitting(rect(), map_.grid, 10, devicePixelRatioF());
}

KindId ImportPreview::kindAt(const Viewport& view, QPointF position) const {
    const Point cell = view.cellAt(position);
    return draft_.sameSize(map_.grid) && draft_.contains(cell) ? draft_.kindAt(cell) : noKind;
}

// Worked out for each pixel, so that a large map takes no longer than a small one.
QImage ImportPreview::outlines() const {
    std::vector<std::uint8_t> isOutlined(draft_.kinds().size() + 1);
    for (const KindId id : outlined_) {
        isOutlined[id] = 1;
    }
    const Viewport view = viewport();
    std::vector<std::uint8_t> inside(std::size_t(width()) * height());
    const auto at = [&](int x, int y) -> std::uint8_t& { return inside[y * width() + x]; };
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            at(x, y) = isOutlined[kindAt(view, {x + 0.5, y + 0.5})];
        }
    }
    QImage image(size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const Theme& theme = appliedTheme();
    for (int y = 2; y < height() - 2; ++y) {
        for (int x = 2; x < width() - 2; ++x) {
            const auto differsAt = [&](int reach) {
                return at(x - reach, y - reach) + at(x + reach, y - reach) +
                           at(x - reach, y + reach) + at(x + reach, y + reach) !=
                       4 * at(x, y);
            };
            // With a rim of the window's colour, it shows on any art.
            if (at(x, y) != 0 ? differsAt(2) : differsAt(1)) {
                image.setPixelColor(x, y, at(x, y) != 0 ? theme.accent : theme.window);
            }
        }
    }
    return image;
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(appliedTheme().backdrop);
    painter.drawRoundedRect(rect(), 6, 6);
    if (map_.grid.cellCount() == 0) {
        return;
    }
    paintScene(painter, viewport(), {.map = &map_, .overview = &overview_, .showArt = showsArt_},
               appliedTheme());
    if (!outlined_.empty()) {
        painter.drawImage(0, 0, outlines());
    }
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    swept_ = event->pos();
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    emit picked(kindAt(viewport(), swept_),
                adds ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect);
}

void ImportPreview::mouseMoveEvent(QMouseEvent* event) {
    const QLineF way(std::exchange(swept_, event->pos()), event->pos());
    const Viewport view = viewport();
    KindId last = kindAt(view, way.p1());
    for (int pixel = 1; pixel <= int(way.length()); ++pixel) {
        if (const KindId id = kindAt(view, way.pointAt(pixel / way.length())); id != last) {
            last = id;
            emit picked(id, QItemSelectionModel::Select);
        }
    }
}

} // namespace pathlight
