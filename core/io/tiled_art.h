// Draws a Tiled level on square cells.
#pragma once

#include "core/io/tiled_level.h"

#include <QImage>

#include <optional>

namespace pathlight::tiled {

// A slanted level is straightened, and each of its tiles is cut to the cell that it stands on,
// since whatever rises from there would hide other cells. A picture that is missing leaves a gap.
class LevelArt {
public:
    explicit LevelArt(Level level);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] QSize cells() const { return level_.cells.size(); }
    [[nodiscard]] bool hasPictures() const;
    // The side of a cell, in pixels, beyond which there is no more to see.
    [[nodiscard]] int finest() const;
    // Null if there is none.
    [[nodiscard]] QImage tile(Gid gid) const;
    // The mean of what shows of that tile, as 0xRRGGBB.
    [[nodiscard]] std::optional<std::uint32_t> colourOf(Gid gid) const;
    // These pixels of the whole level, at `cell` pixels a cell.
    [[nodiscard]] QImage draw(const QRect& pixels, double cell) const;

private:
    struct Sprite {
        QImage image;
        QPoint offset; // from its cell
    };

    [[nodiscard]] bool isSlanted() const {
        return level_.orientation != Level::Orientation::Orthogonal;
    }
    void load(const Picture& picture);
    [[nodiscard]] Sprite spriteOf(const Layer& layer, Gid gid, QSize cell) const;
    void drawTiles(const Layer& layer, QImage& image, const QRect& pixels, double cell) const;
    void drawObjects(const Layer& layer, QPainter& painter, const QTransform& toImage) const;
    void drawPicture(const Layer& layer, QPainter& painter, const QTransform& toImage) const;

    Level level_;
    std::map<std::pair<QString, QByteArray>, QImage> pictures_; // by path or content
    int reach_ = 1; // the most cells by which a tile overhangs its own
};

} // namespace pathlight::tiled
