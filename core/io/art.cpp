#include "core/io/art.h"

#include "core/io/files.h"
#include "core/io/picture.h"
#include "core/io/tiled.h"
#include "core/io/tiled_art.h"

#include <QBuffer>
#include <QDir>
#include <QJsonDocument>
#include <QPainter>

namespace pathlight {

Art::Art(const QString& path, int scale)
    : path_(QFileInfo(path).absoluteFilePath()), scale_(scale) {}

Art::Art(QImage picture, int scale) : scale_(scale), picture_(std::move(picture)) {}

Art::~Art() = default;

void Art::load() const {
    std::call_once(loaded_, [this] {
        if (!QFileInfo(path_).isFile()) {
            return;
        }
        try {
            if (isPicture(path_)) {
                picture_ = readPicture(path_);
            } else {
                level_ =
                    std::make_unique<tiled::LevelArt>(tiled::readLevel(*openFile(path_), path_));
            }
        } catch (const InputError&) {
            return; // the map is whole without its art
        }
    });
}

bool Art::fits(const Grid& grid) const {
    load();
    const QSize cells(grid.width(), grid.height());
    return level_ ? level_->hasPictures() && level_->cells() == cells
                  : QSize((picture_.width() + scale_ - 1) / scale_,
                          (picture_.height() + scale_ - 1) / scale_) == cells;
}

bool Art::isLevel() const {
    load();
    return level_ != nullptr;
}

const QImage& Art::picture() const {
    load();
    return picture_;
}

QImage Art::tile(std::uint32_t gid) const {
    load();
    return level_ ? level_->tile(gid) : QImage();
}

QImage Art::draw(const QRect& pixels, double cell) const {
    load();
    const int finest = level_ ? level_->finest() : scale_;
    if (level_ && cell <= finest) {
        return level_->draw(pixels, cell);
    }
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Qt::transparent);
    const double zoom = cell / finest;
    const QRect source =
        QTransform::fromScale(1 / zoom, 1 / zoom).mapRect(QRectF(pixels)).toAlignedRect();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1); // enlarged pixels stay square
    painter.setTransform({zoom, 0, 0, zoom, -double(pixels.left()), -double(pixels.top())});
    if (level_) {
        painter.drawImage(source.topLeft(), level_->draw(source, finest));
    } else {
        painter.drawImage(0, 0, picture_);
    }
    return image;
}

std::shared_ptr<const Art> artOfPicture(const QImage& picture, const QString& path, int scale) {
    if (picture.depth() == 1) {
        return nullptr;
    }
    return QFileInfo(path).isFile() ? std::make_shared<Art>(path, scale)
                                    : std::make_shared<Art>(picture, scale);
}

std::shared_ptr<const Art> artOfLevel(const QString& path) {
    return QFileInfo(path).isFile() ? std::make_shared<Art>(path) : nullptr;
}

QStringList artFilesOf(const QString& mapPath) {
    QStringList files{mapPath};
    try {
        if (suffixOf(mapPath) == "pathlight") {
            const QJsonObject project = readJson(*openFile(mapPath), mapPath);
            files << linkedPath(mapPath, project["art"]["file"].toString());
        }
        const QString path = files.back();
        if (QFileInfo(path).isFile() && tiled::isLevel(readHead(*openFile(path)))) {
            const tiled::Level level = tiled::readLevel(*openFile(path), path);
            for (const tiled::Picture* picture : level.pictures()) {
                files << picture->path;
            }
        }
    } catch (const InputError&) {
        return files.sliced(1); // what cannot be read names no more
    }
    return files.sliced(1);
}

QString missingArtText(const Art& art) {
    return art.path().isEmpty()             ? QString("the project's picture is damaged")
           : !QFileInfo::exists(art.path()) ? art.path() + " is missing"
                                            : art.path() + " has no picture that fits this map";
}

QByteArray artJson(const Art& art, const QString& project) {
    QJsonObject json{{"pixels-per-cell", art.scale()}};
    if (art.path().isEmpty()) {
        QBuffer png;
        art.picture().save(&png, "png");
        json["png"] = QString(png.data().toBase64());
    } else {
        json["file"] = QFileInfo(project).absoluteDir().relativeFilePath(art.path());
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::shared_ptr<const Art> artFromJson(const QJsonObject& json, const QString& project) {
    const int scale = std::clamp(json["pixels-per-cell"].toInt(), 1, maxSide);
    if (const QString file = json["file"].toString(); !file.isEmpty()) {
        return std::make_shared<Art>(linkedPath(project, file), scale);
    }
    const QByteArray png = QByteArray::fromBase64(json["png"].toString().toLatin1());
    return png.isEmpty() ? nullptr : std::make_shared<Art>(QImage::fromData(png, "png"), scale);
}

} // namespace pathlight
