// A map's art, with the colours of its cells as a glaze over it.
#include "ui/paint/backdrop.h"

#include "core/io/art.h"
#include "ui/paint/layers.h"

#include <QPaintEngine>

namespace pathlight {
namespace {

// How much of the art each hides, out of 255.
constexpr int groundGlaze = 56;
constexpr int wallGlaze = 150;
constexpr int searchGlaze = 178;

QImage glazeOf(const QImage& colours, const QImage& ground, const Theme& theme) {
    QImage glaze(colours.size(), QImage::Format_ARGB32_Premultiplied);
    const std::span pixels(reinterpret_cast<QRgb*>(glaze.bits()),
                           std::size_t(glaze.width()) * glaze.height());
    const auto* shown = reinterpret_cast<const QRgb*>(colours.constBits());
    const auto* bare = reinterpret_cast<const QRgb*>(ground.constBits());
    const QRgb walls = theme.wall.rgb();
    const std::array frontiers{theme.sides[0].frontier.rgb(), theme.sides[1].frontier.rgb()};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const QRgb colour = shown[i];
        const QRgb alpha = colour == walls                                    ? wallGlaze
                           : colour == bare[i]                                ? groundGlaze
                           : colour == frontiers[0] || colour == frontiers[1] ? 255
                                                                              : searchGlaze;
        pixels[i] = qPremultiply(alpha << 24 | (colour & RGB_MASK));
    }
    return glaze;
}

// There the art is no longer true, so it is hidden. Each block is judged by its top left cell.
void coverRepainted(QImage& glaze, const QImage& colours, const QRect& cells, const Map& map) {
    const std::function<bool(Point)> isRepainted = map.art->repaintedIn(map.grid);
    const int step = cells.width() / colours.width();
    for (int y = 0; isRepainted && y < colours.height(); ++y) {
        for (int x = 0; x < colours.width(); ++x) {
            if (isRepainted({cells.left() + x * step, cells.top() + y * step})) {
                glaze.setPixel(x, y, colours.pixel(x, y));
            }
        }
    }
}

} // namespace

QImage Backdrop::view(const std::shared_ptr<const Art>& art, const QRect& pixels, double cell,
                      QRgb floor) {
    constexpr std::size_t kept = 4; // one for each pane
    constexpr int margin = 192;
    if (art != art_ || floor != floor_) {
        patches_.clear();
        art_ = art;
        floor_ = floor;
    }
    auto patch = std::ranges::find_if(patches_, [&](const Patch& each) {
        return each.cell == cell && each.pixels.contains(pixels);
    });
    if (patch == patches_.end()) {
        // While the view is moved, and not zoomed, what lies around it is wanted next.
        const int more = std::ranges::count(patches_, cell, &Patch::cell) > 0 ? margin : 0;
        const QRect wanted = pixels.adjusted(-more, -more, more, more);
        QImage image = art->draw(wanted, cell);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), QColor(floor));
        painter.end();
        image.reinterpretAsFormat(QImage::Format_RGB32);
        patches_.resize(std::min(patches_.size(), kept - 1));
        patches_.push_front({wanted, cell, image});
        patch = patches_.begin();
    }
    return patch->image.copy(pixels.translated(-patch->pixels.topLeft()));
}

bool showsArt(const Scene& scene) {
    return scene.showArt && hasArt(*scene.map);
}

void paintOverArt(const Easel& easel, const QImage& colours, const QImage& ground,
                  const QRect& cells) {
    QPainter& painter = easel.painter;
    const Viewport& view = easel.view;
    // SVG and PDF get one picture, fine enough for print.
    const double ratio = painter.paintEngine()->type() == QPaintEngine::Raster
                             ? painter.device()->devicePixelRatioF()
                             : 2;
    const QTransform toPixels = QTransform::fromTranslate(-view.origin.x(), -view.origin.y()) *
                                QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(view.rectOf(easel.cells) & view.area).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    QImage image = easel.overview.backdrop.view(easel.scene.map->art, pixels, view.cell * ratio,
                                                easel.theme.floor.rgb());
    QImage glaze = glazeOf(colours, ground, easel.theme);
    coverRepainted(glaze, colours, cells, *easel.scene.map);
    QPainter onArt(&image);
    onArt.drawImage(toPixels.mapRect(view.rectOf(cells)).translated(-pixels.topLeft()), glaze);
    onArt.end();
    painter.drawImage(toPixels.inverted().mapRect(QRectF(pixels)), image);
}

} // namespace pathlight
