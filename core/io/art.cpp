#include "core/io/art.h"

#include "core/io/files.h"
#include "core/io/picture.h"
#include "core/io/tiled.h"
#include "core/io/tiled_art.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QPainter>
#include <QtEndian>

namespace pathlight {
namespace {

// Of the cells and not of the file, so a change in a tileset counts, and one of mere looks does
// not.
QByteArray digestOf(const Grid& draft) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray::number(draft.width()));
    for (const Kind& kind : draft.kinds()) {
        hash.addData(QByteArray::fromStdString(kind.key));
    }
    std::vector<KindId> ids(draft.width());
    for (int y = 0; y < draft.height(); ++y) {
        hash.addData(QByteArrayView(draft.row(y)));
        draft.readKinds({0, y}, ids);
        qToLittleEndian<KindId>(ids.data(), std::ssize(ids), ids.data());
        hash.addData(QByteArrayView(std::as_bytes(std::span(ids))));
    }
    return hash.result();
}

QJsonObject costsJson(const Costs& costs) {
    QJsonObject json;
    for (const auto& [key, cost] : costs) {
        json[QString::fromStdString(key)] = cost == wall ? QJsonValue("wall") : cost;
    }
    return json;
}

Costs costsFromJson(const QJsonObject& json) {
    Costs costs;
    for (const QString& key : json.keys()) {
        if (const double cost = json[key].toDouble();
            json[key] == "wall" || (cost > 0 && isCellCost(cost))) {
            costs[key.toStdString()] = cost;
        }
    }
    return costs;
}

} // namespace

Art::Art(const QString& path, int scale)
    : path_(QFileInfo(path).absoluteFilePath()), scale_(scale) {}

Art::Art(QImage picture, int scale) : scale_(scale), picture_(std::move(picture)) {}

Art::Art(const QString& path, LevelReading reading) : Art(path) {
    reading_ = std::move(reading);
}

Art::Art(const QString& path, std::shared_ptr<const tiled::LevelArt> level, Costs costs, Grid draft)
    : Art(path, LevelReading{std::move(costs), digestOf(draft)}) {
    level_ = std::move(level);
    draft_ = std::move(draft);
}

Art::~Art() = default;

void Art::load() const {
    std::call_once(loaded_, [this] {
        if (level_ || !QFileInfo(path_).isFile()) {
            return;
        }
        try {
            if (isPicture(path_)) {
                picture_ = readPicture(path_);
            } else {
                level_ =
                    std::make_shared<tiled::LevelArt>(tiled::readLevel(*openFile(path_), path_));
                draft_ = reading_ ? tiled::draftOf(*level_, reading_->costs).grid : Grid();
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

QStringList Art::keys() const {
    load();
    return level_ && reading_ ? tiled::keysOf(level_->level(), reading_->costs) : QStringList();
}

bool Art::hasChanged() const {
    load();
    return reading_ && draft_.cellCount() > 0 && digestOf(draft_) != reading_->digest;
}

std::function<bool(Point)> Art::repaintedIn(const Grid& grid) const {
    load();
    if (!draft_.sameSize(grid)) {
        return {};
    }
    return [&grid, &draft = draft_](Point cell) {
        const KindId now = grid.kindAt(cell);
        const KindId was = draft.kindAt(cell);
        if (now == noKind || was == noKind) {
            return now != was || grid.costAt(cell) != draft.costAt(cell);
        }
        const std::string& key = grid.kind(now).key;
        return key != draft.kind(was).key && (key != otherKey || draft.kind(was).cost.has_value());
    };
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

Map draftWithArt(const std::shared_ptr<const tiled::LevelArt>& level, const QString& path,
                 const Costs& costs) {
    Map map = tiled::draftOf(*level, costs);
    if (QFileInfo(path).isFile()) {
        map.art = std::make_shared<Art>(path, level, costs, map.grid);
    }
    return map;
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
    if (const std::optional<LevelReading>& reading = art.reading()) {
        json["costs"] = costsJson(reading->costs);
        json["digest"] = QString(reading->digest.toHex());
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::shared_ptr<const Art> artFromJson(const QJsonObject& json, const QString& project) {
    const int scale = std::clamp(json["pixels-per-cell"].toInt(), 1, maxSide);
    if (const QString file = json["file"].toString(); !file.isEmpty()) {
        const QString path = linkedPath(project, file);
        const LevelReading reading{costsFromJson(json["costs"].toObject()),
                                   QByteArray::fromHex(json["digest"].toString().toLatin1())};
        return reading.digest.isEmpty() ? std::make_shared<Art>(path, scale)
                                        : std::make_shared<Art>(path, reading);
    }
    const QByteArray png = QByteArray::fromBase64(json["png"].toString().toLatin1());
    return png.isEmpty() ? nullptr : std::make_shared<Art>(QImage::fromData(png, "png"), scale);
}

} // namespace pathlight
