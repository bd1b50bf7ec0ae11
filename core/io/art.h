// What a map looks like outside Pathlight, to be shown under the search.
#pragma once

#include "core/map/kinds.h"

#include <QImage>
#include <QJsonObject>

#include <functional>
#include <mutex>

namespace pathlight {

namespace tiled {
class LevelArt;
}

// How a level became a map.
struct LevelReading {
    Costs costs;
    QByteArray digest; // of the cells that those gave
};

// The picture that a map was read from, or a Tiled level's own art. A project's is read when it is
// first looked at, so a command that draws nothing pays nothing. Any thread may use it.
class Art {
public:
    // `scale` is a picture's pixels along a cell.
    explicit Art(const QString& path, int scale = 1);
    Art(QImage picture, int scale);
    Art(const QString& path, LevelReading reading);
    // For a level that has just been made into this draft.
    Art(const QString& path, std::shared_ptr<const tiled::LevelArt> level, Costs costs, Grid draft);
    ~Art();

    // Absolute, or empty for a picture that came with no file.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] int scale() const { return scale_; }
    [[nodiscard]] const std::optional<LevelReading>& reading() const { return reading_; }

    [[nodiscard]] bool isLevel() const;
    // False if the file is gone, cannot be read, or no longer has this size.
    [[nodiscard]] bool fits(const Grid& grid) const;
    // Null for a level.
    [[nodiscard]] const QImage& picture() const;
    // Each key that a cost could be given to in a level.
    [[nodiscard]] QStringList keys() const;
    // Whether the level gives other cells than it did.
    [[nodiscard]] bool hasChanged() const;
    // Tells the cells of this grid that are not what the level has there. A terrain with a new cost
    // is still the level's. Empty where that is not known. The grid must outlive it.
    [[nodiscard]] std::function<bool(Point)> repaintedIn(const Grid& grid) const;
    // These pixels of the whole, at `cell` pixels a cell. The time follows their number.
    [[nodiscard]] QImage draw(const QRect& pixels, double cell) const;

private:
    void load() const;

    QString path_;
    int scale_;
    std::optional<LevelReading> reading_;
    mutable std::once_flag loaded_;
    mutable QImage picture_;
    mutable std::shared_ptr<const tiled::LevelArt> level_;
    mutable Grid draft_; // of the level, with the costs of its reading
};

// Null for a picture of one bit a pixel, which would add nothing. One with no file is held itself.
std::shared_ptr<const Art> artOfPicture(const QImage& picture, const QString& path, int scale);
// `tiled::draftOf`, with the level as its art, unless that came from a pipe.
Map draftWithArt(const std::shared_ptr<const tiled::LevelArt>& level, const QString& path,
                 const Costs& costs);

// As the project at this path holds it. No fault in it keeps a project from opening.
QByteArray artJson(const Art& art, const QString& project);
std::shared_ptr<const Art> artFromJson(const QJsonObject& json, const QString& project);

// The files that hold the art of this level or project. None for any other file.
QStringList artFilesOf(const QString& mapPath);

// Why it does not fit.
QString missingArtText(const Art& art);

inline bool hasArt(const Map& map) {
    return map.art && map.art->fits(map.grid);
}

} // namespace pathlight
