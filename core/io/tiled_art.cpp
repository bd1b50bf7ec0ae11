#include "core/io/tiled_art.h"

#include "core/io/picture.h"
#include "core/io/tiled_geometry.h"

#include <QFileInfo>
#include <QPainter>

#include <cmath>
#include <unordered_map>

namespace pathlight::tiled {
namespace {

constexpr auto format = QImage::Format_ARGB32_Premultiplied;
constexpr int farthestReach = 64; // cells

QImage blank(QSize size) {
    QImage image(size, format);
    image.fill(Qt::transparent);
    return image;
}

template <class Change>
void changePixels(QImage& image, Change change) {
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           std::size_t(image.width()) * image.height());
    std::ranges::transform(pixels, pixels.begin(), change);
}

QImage tinted(QImage image, const QColor& tint, double opacity) {
    if (tint != Qt::white || opacity < 1) {
        changePixels(image, [&](QRgb pixel) {
            return qRgba(int(qRed(pixel) * tint.redF() * opacity),
                         int(qGreen(pixel) * tint.greenF() * opacity),
                         int(qBlue(pixel) * tint.blueF() * opacity), int(qAlpha(pixel) * opacity));
        });
    }
    return image;
}

// A zoomed-out level has millions of tiny tiles in view, and QPainter's cost is by the call.
void lay(const QImage& sprite, QPoint place, QRgb* pixels, QSize size) {
    const int left = std::max(-place.x(), 0);
    const int right = std::min(sprite.width(), size.width() - place.x());
    const int bottom = std::min(sprite.height(), size.height() - place.y());
    for (int y = std::max(-place.y(), 0); y < bottom; ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(sprite.constScanLine(y));
        const std::ptrdiff_t first = std::ptrdiff_t(place.y() + y) * size.width() + place.x();
        for (int x = left; x < right; ++x) {
            const QRgb under = pixels[first + x];
            const unsigned share = 256 - qAlpha(from[x]);
            pixels[first + x] = from[x] + ((under & 0xFF00FF) * share >> 8 & 0xFF00FF) +
                                ((under >> 8 & 0xFF00FF) * share & 0xFF00FF00);
        }
    }
}

// A row or a column of cells, and the pixels that it has.
struct Band {
    int index;
    int start;
    int size;
};

// Those from `first` to `last` that have any pixel.
std::vector<Band> bandsOf(int first, int last, double cell, double shift, bool isReversed) {
    const auto edge = [&](int index) { return int(std::floor((index + shift) * cell)); };
    std::vector<Band> bands;
    for (int index = first; index <= last; ++index) {
        if (edge(index + 1) > edge(index)) {
            bands.push_back({index, edge(index), edge(index + 1) - edge(index)});
        }
    }
    if (isReversed) {
        std::ranges::reverse(bands);
    }
    return bands;
}

} // namespace

LevelArt::LevelArt(Level level) : level_(std::move(level)) {
    for (const Tileset& tileset : level_.tilesets) {
        const double overhang = std::max(tileset.tileSize.width(), tileset.tileSize.height()) +
                                tileset.offset.manhattanLength();
        reach_ = std::max(reach_, int(std::min<double>(overhang / finest(), farthestReach)));
    }
    for (const Picture* picture : level_.pictures()) {
        load(*picture);
    }
}

void LevelArt::load(const Picture& picture) {
    const auto [entry, isNew] = pictures_.try_emplace({picture.path, picture.embedded});
    if (!isNew) {
        return;
    }
    QImage& image = entry->second;
    try {
        image = QFileInfo(picture.path).isFile() ? readPicture(picture.path)
                                                 : QImage::fromData(picture.embedded);
    } catch (const InputError&) {
        return;
    }
    image.convertTo(format);
    if (picture.transparent.isValid()) {
        changePixels(image, [key = picture.transparent.rgb()](QRgb pixel) {
            return pixel == key ? 0 : pixel;
        });
    }
}

bool LevelArt::hasPictures() const {
    return std::ranges::any_of(pictures_, [](const auto& entry) { return !entry.second.isNull(); });
}

int LevelArt::finest() const {
    const auto [least, most] = std::minmax({level_.tileSize.width(), level_.tileSize.height()});
    return isSlanted() ? most : least;
}

QImage LevelArt::tile(Gid gid) const {
    const auto find = [&](const Picture& picture) {
        const auto entry = pictures_.find({picture.path, picture.embedded});
        return entry == pictures_.end() ? QImage() : entry->second;
    };
    const Tile& tile = level_.tileOf(gid);
    if (const QImage own = find(tile.picture); !own.isNull()) {
        return tile.part.isValid() && tile.part != own.rect() ? own.copy(tile.part & own.rect())
                                                              : own;
    }
    const Tileset& tileset = level_.tilesetOf(gid);
    const QImage sheet = find(tileset.picture);
    if (tileset.tileSize.isEmpty() || tileset.spacing < 0 || tileset.margin < 0) {
        return {};
    }
    const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
    const int columns = (sheet.width() - tileset.margin + tileset.spacing) / step.width();
    const int rows = (sheet.height() - tileset.margin + tileset.spacing) / step.height();
    const int id = int(unflipped(gid) - tileset.firstGid);
    if (columns <= 0 || id < 0 || id / columns >= rows) {
        return {};
    }
    return sheet.copy({QPoint(tileset.margin + id % columns * step.width(),
                              tileset.margin + id / columns * step.height()),
                       tileset.tileSize});
}

std::optional<std::uint32_t> LevelArt::colourOf(Gid gid) const {
    const QImage picture = tile(gid);
    if (picture.isNull()) {
        return std::nullopt;
    }
    const QColor mean =
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
    return mean.alpha() == 0 ? std::nullopt : std::optional(mean.rgb() & RGB_MASK);
}

LevelArt::Sprite LevelArt::spriteOf(const Layer& layer, Gid gid, QSize cell) const {
    const QImage picture = tile(gid);
    if (picture.isNull()) {
        return {};
    }
    const QTransform toCells = tileToCells(level_, gid, picture.size());
    // Sunken ground, such as water, reaches under the cells in front, which are drawn later.
    const QRectF box = isSlanted() ? QRectF(0, 0, 1.5, 1.5)
                                   : toCells.mapRect(QRectF(picture.rect())) &
                                         QRectF(-reach_, -reach_, 2 * reach_ + 1, 2 * reach_ + 1);
    // It is turned at its own size and then shrunk, which keeps more of it than one step would.
    const int fine = std::min(finest(), 256);
    QImage whole = blank((box.size() * fine).toSize());
    if (whole.isNull()) {
        return {};
    }
    QPainter painter(&whole);
    QTransform place = toCells * QTransform::fromTranslate(-box.left(), -box.top());
    if (isSlanted()) { // a little larger, since a diamond's stepped edge would leave gaps
        place *= QTransform(1.06, 0, 0, 1.06, -0.03, -0.03);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSlanted());
    painter.setTransform(place * QTransform::fromScale(fine, fine));
    painter.drawImage(0, 0, picture);
    painter.end();
    const QRect pixels = QTransform::fromScale(cell.width(), cell.height()).mapRect(box).toRect();
    return {tinted(whole.scaled(pixels.size().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                Qt::SmoothTransformation),
                   layer.tint, layer.opacity),
            pixels.topLeft()};
}

void LevelArt::drawTiles(const Layer& layer, QImage& image, const QRect& pixels,
                         double cell) const {
    const QPointF shift = isSlanted() ? QPointF()
                                      : QPointF(layer.offset.x() / level_.tileSize.width(),
                                                layer.offset.y() / level_.tileSize.height());
    const QRect cells =
        (QRectF(QPointF(pixels.topLeft()) / cell - shift, QSizeF(pixels.size()) / cell)
             .adjusted(-reach_, -reach_, reach_, reach_) &
         layer.area)
            .toAlignedRect();
    const std::vector<Band> columns =
        bandsOf(cells.left(), cells.right(), cell, shift.x(), level_.drawsLeftwards);
    auto* bits = reinterpret_cast<QRgb*>(image.bits());
    const QSize size = image.size();
    // By the tile, and by whether its cell has the odd pixel more each way.
    std::array<std::unordered_map<Gid, Sprite>, 4> sprites;
    for (const Band& row :
         bandsOf(cells.top(), cells.bottom(), cell, shift.y(), level_.drawsUpwards)) {
        for (const Band& column : columns) {
            const Gid gid = layer.at(column.index, row.index);
            if (gid == 0) {
                continue;
            }
            const auto [entry, isNew] =
                sprites[column.size % 2 * 2 + row.size % 2].try_emplace(gid);
            Sprite& sprite = entry->second;
            if (isNew) {
                sprite = spriteOf(layer, gid, {column.size, row.size});
            }
            lay(sprite.image, QPoint(column.start, row.start) + sprite.offset - pixels.topLeft(),
                bits, size);
        }
    }
}

void LevelArt::drawObjects(const Layer& layer, QPainter& painter, const QTransform& toImage) const {
    if (level_.orientation == Level::Orientation::Isometric) { // they stand upright
        return;
    }
    std::unordered_map<Gid, QImage> tiles;
    for (const Object& object : layer.objects) {
        if (object.gid == 0 || !object.isVisible) {
            continue;
        }
        const auto [entry, isNew] = tiles.try_emplace(unflipped(object.gid));
        if (isNew) {
            entry->second = tinted(tile(object.gid), layer.tint, layer.opacity);
        }
        painter.setTransform(objectToCells(level_, layer, object) * toImage);
        painter.setOpacity(object.opacity);
        painter.drawImage(QRectF({}, tileSizeOf(level_, object.gid)), entry->second);
    }
}

void LevelArt::drawPicture(const Layer& layer, QPainter& painter, const QTransform& toImage) const {
    const QImage& picture = pictures_.at({layer.picture.path, layer.picture.embedded});
    if (picture.isNull() || isSlanted()) {
        return;
    }
    painter.setTransform(screenToCells(level_, layer) * toImage);
    QRectF area = painter.transform().inverted().mapRect(QRectF(painter.viewport()));
    if (!layer.repeatsAcross) {
        area &= QRectF(0, area.top(), picture.width(), area.height());
    }
    if (!layer.repeatsDown) {
        area &= QRectF(area.left(), 0, area.width(), picture.height());
    }
    painter.fillRect(area, tinted(picture, layer.tint, layer.opacity));
}

QImage LevelArt::draw(const QRect& pixels, double cell) const {
    QImage image = blank(pixels.size());
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    if (level_.background.isValid()) {
        image.fill(level_.background);
    }
    const QTransform toImage(cell, 0, 0, cell, -pixels.left(), -pixels.top());
    for (const Layer& layer : level_.layers) {
        if (!layer.isVisible) {
            continue;
        }
        drawTiles(layer, image, pixels, cell);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        drawPicture(layer, painter, toImage);
        drawObjects(layer, painter, toImage);
    }
    return image;
}

} // namespace pathlight::tiled
