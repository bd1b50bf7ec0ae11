// What a map looks like outside Pathlight, to be shown under the search.
#pragma once

#include "core/map/map.h"

#include <QImage>
#include <QJsonObject>

#include <mutex>

namespace pathlight {

namespace tiled {
class LevelArt;
}

// The picture that a map was read from, or a Tiled level's own art. The file is read when it is
// first looked at, so a command that draws nothing pays nothing. Any thread may use it.
class Art {
public:
    // `scale` is a picture's pixels along a cell.
    explicit Art(const QString& path, int scale = 1);
    Art(QImage picture, int scale);
    ~Art();

    // Absolute, or empty for a picture that came with no file.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] int scale() const { return scale_; }

    [[nodiscard]] bool isLevel() const;
    // False if the file is gone, cannot be read, or no longer has this size.
    [[nodiscard]] bool fits(const Grid& grid) const;
    // Null for a level.
    [[nodiscard]] const QImage& picture() const;
    // A level's tile by its global id, or null.
    [[nodiscard]] QImage tile(std::uint32_t gid) const;
    // These pixels of the whole, at `cell` pixels a cell. The time follows their number.
    [[nodiscard]] QImage draw(const QRect& pixels, double cell) const;

private:
    void load() const;

    QString path_;
    int scale_;
    mutable std::once_flag loaded_;
    mutable QImage picture_;
    mutable std::unique_ptr<const tiled::LevelArt> level_;
};

// Null where it would add nothing or could not be found again: for a picture of one bit a pixel,
// and for a level from a pipe. A picture with no file is held itself.
std::shared_ptr<const Art> artOfPicture(const QImage& picture, const QString& path, int scale);
std::shared_ptr<const Art> artOfLevel(const QString& path);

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
