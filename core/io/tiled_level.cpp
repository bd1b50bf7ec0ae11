#include "core/io/tiled_level.h"

#include "core/io/files.h"
#include "core/io/tiled_document.h"
#include "core/map/grid.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <numbers>

namespace pathlight::tiled {
namespace {

constexpr std::int64_t mostTiles = 250'000'000; // in all layers

std::vector<QJsonObject> listAt(const QJsonObject& object, const char* key) {
    std::vector<QJsonObject> list;
    for (const auto& item : object[key].toArray()) {
        list.push_back(item.toObject());
    }
    return list;
}

QPointF pointAt(const QJsonObject& object, const char* x = "x", const char* y = "y") {
    return {numberAt(object, x), numberAt(object, y)};
}

QRect rectOf(const QJsonObject& object) {
    return {wholeAt(object, "x"), wholeAt(object, "y"), wholeAt(object, "width"),
            wholeAt(object, "height")};
}

QColor colourAt(const QJsonObject& object, const char* key) {
    return QColor::fromString(object[key].toString().remove('#').prepend('#'));
}

// Tiled 1.9 alone calls it "class".
QString classOf(const QJsonObject& object) {
    return object["type"].toString(object["class"].toString());
}

Properties propertiesOf(const QJsonObject& object) {
    static const QRegularExpression others("[^a-z]");
    Properties properties;
    const auto add = [&](const QString& name, const QJsonValue& value) {
        properties[name.toLower().remove(others)] = textOf(value);
    };
    for (const QJsonObject& property : listAt(object, "properties")) {
        add(property["name"].toString(), property["value"]);
    }
    const QJsonObject old = object["properties"].toObject(); // as JSON had them before Tiled 1.2
    for (auto property = old.begin(); property != old.end(); ++property) {
        add(property.key(), property.value());
    }
    return properties;
}

QJsonObject readOutside(const QString& path, const QString& what) {
    if (!QFileInfo(path).isFile()) {
        throw InputError(QString("its %1 %2 is missing").arg(what, path).toStdString());
    }
    return readDocument(*openFile(path), path);
}

Picture pictureOf(const QJsonObject& object, const QString& file) {
    return {linkedPath(file, object["image"].toString()),
            QByteArray::fromBase64(object["imagedata"].toString().toLatin1()),
            colourAt(object, "transparentcolor")};
}

// A box with its corners rounded off by these radii.
QPolygonF roundedBox(QSizeF size, QSizeF radii) {
    constexpr int steps = 12; // in a corner
    QPolygonF outline;
    for (int corner = 0; corner < 4; ++corner) {
        const QPointF centre(corner % 3 == 0 ? size.width() - radii.width() : radii.width(),
                             corner < 2 ? size.height() - radii.height() : radii.height());
        for (int step = 0; step <= steps; ++step) {
            const double angle = (corner + double(step) / steps) * std::numbers::pi / 2;
            outline << centre + QPointF(radii.width() * std::cos(angle),
                                        radii.height() * std::sin(angle));
        }
    }
    return outline;
}

Object objectOf(const QJsonObject& json) {
    Object object{.name = json["name"].toString(),
                  .type = classOf(json),
                  .properties = propertiesOf(json),
                  .position = pointAt(json),
                  .size = {numberAt(json, "width"), numberAt(json, "height")},
                  .rotation = numberAt(json, "rotation"),
                  .opacity = numberAt(json, "opacity", 1),
                  .isVisible = flagAt(json, "visible", true),
                  .gid = json.contains("gid") ? parseGid(textOf(json["gid"])) : 0};
    const bool isLine = json.contains("polyline");
    for (const QJsonObject& point : listAt(json, isLine ? "polyline" : "polygon")) {
        object.outline << pointAt(point);
    }
    if (object.outline.isEmpty() && !object.size.isNull() && !flagAt(json, "point") &&
        !json.contains("text")) {
        const double least = std::min(object.size.width(), object.size.height());
        object.outline = flagAt(json, "ellipse") ? roundedBox(object.size, object.size / 2)
                         : flagAt(json, "capsule")
                             ? roundedBox(object.size, QSizeF(least, least) / 2)
                             : QPolygonF(QRectF({}, object.size));
    }
    if (!object.outline.isEmpty()) {
        object.form = isLine ? Object::Form::Line : Object::Form::Area;
    }
    return object;
}

// A tile takes the name and the properties of the terrain that has more than half of it.
void addTerrains(Tileset& tileset, const QJsonObject& set) {
    const std::vector<QJsonObject> terrains = listAt(set, "colors");
    for (const QJsonObject& entry : listAt(set, "wangtiles")) {
        QStringList sides = entry["wangid"].isArray() ? entry["wangid"].toVariant().toStringList()
                                                      : entry["wangid"].toString().split(',');
        sides.removeAll("0");
        for (const QString& side : sides) {
            if (const std::size_t index = side.toUInt() - 1;
                index < terrains.size() && sides.count(side) * 2 > sides.size()) {
                Tile& tile = tileset.tiles[wholeAt(entry, "tileid")];
                tile.terrain = terrains[index]["name"].toString();
                tile.properties.merge(propertiesOf(terrains[index]));
                break;
            }
        }
    }
}

Tileset tilesetOf(QJsonObject json, QString file) {
    Tileset tileset{.firstGid = Gid(wholeAt(json, "firstgid", 1)),
                    .path = linkedPath(file, json["source"].toString())};
    if (!tileset.path.isEmpty()) {
        file = tileset.path;
        json = readOutside(file, "tileset");
        if (!json.contains("tilewidth") || json.contains("layers")) {
            refuse(file, "this is no tileset");
        }
    }
    tileset.picture = pictureOf(json, file);
    tileset.tileSize = {wholeAt(json, "tilewidth"), wholeAt(json, "tileheight")};
    tileset.margin = wholeAt(json, "margin");
    tileset.spacing = wholeAt(json, "spacing");
    tileset.offset = pointAt(json["tileoffset"].toObject());
    tileset.alignment = json["objectalignment"].toString();
    tileset.fillsCell = json["tilerendersize"] == "grid";
    tileset.properties = propertiesOf(json);
    for (const QJsonObject& entry : listAt(json, "tiles")) {
        Tile& tile = tileset.tiles[wholeAt(entry, "id")];
        tile.type = classOf(entry);
        tile.properties = propertiesOf(entry);
        tile.picture = pictureOf(entry, file);
        tile.part = {wholeAt(entry, "x"), wholeAt(entry, "y"),
                     wholeAt(entry, "width", wholeAt(entry, "imagewidth")),
                     wholeAt(entry, "height", wholeAt(entry, "imageheight"))};
        for (const QJsonObject& shape : listAt(entry["objectgroup"].toObject(), "objects")) {
            tile.shapes.push_back(objectOf(shape));
        }
    }
    const QJsonObject old = json["tileproperties"].toObject(); // JSON before Tiled 1.2
    for (auto entry = old.begin(); entry != old.end(); ++entry) {
        tileset.tiles[entry.key().toInt()].properties =
            propertiesOf({{"properties", entry.value()}});
    }
    for (const QJsonObject& set : listAt(json, "wangsets")) {
        addTerrains(tileset, set);
    }
    return tileset;
}

// The smallest rectangle that holds all of a layer's tiles.
QRect filledPart(const Layer& layer) {
    QRect filled;
    for (int y = layer.area.top(); y <= layer.area.bottom(); ++y) {
        for (int x = layer.area.left(); x <= layer.area.right(); ++x) {
            if (layer.at(x, y) != 0 && !filled.contains(x, y)) {
                filled |= QRect(x, y, 1, 1);
            }
        }
    }
    return filled;
}

class Reader {
public:
    explicit Reader(QString path) : path_(std::move(path)) {}

    Level read(const QJsonObject& map) {
        readGrid(map);
        for (const QJsonObject& tileset : listAt(map, "tilesets")) {
            level_.tilesets.push_back(tilesetOf(tileset, path_));
        }
        std::ranges::stable_sort(level_.tilesets, {}, &Tileset::firstGid);
        readLayers(map, {});
        // Only now that all sizes are known to be within the limits.
        for (const auto& [index, json] : packed_) {
            Layer& layer = level_.layers[index];
            checkAt("the layer " + excerpt(layer.name), [&, &json = json] { unpack(layer, json); });
            level_.cells |= isInfinite_ ? filledPart(layer) : QRect();
        }
        if (level_.cells.isEmpty()) {
            throw InputError("this infinite map holds no tile, and so has no size");
        }
        checkSize(level_.cells.width(), level_.cells.height());
        for (Layer& layer : level_.layers) {
            layer.area.translate(-level_.cells.topLeft());
        }
        return std::move(level_);
    }

private:
    void readGrid(const QJsonObject& map) {
        if (map["type"] == "tileset") {
            throw InputError("this is a Tiled tileset; open a map that uses it");
        }
        if (!map.contains("tilewidth") || !map.contains("width")) {
            throw InputError("this is not a whole Tiled map: it gives no size");
        }
        const QString orientation = map["orientation"].toString("orthogonal");
        const qsizetype index =
            QStringList{"orthogonal", "isometric", "oblique"}.indexOf(orientation);
        if (index < 0) {
            throw InputError(
                QString("this map is %1, and its cells are not a square grid; Pathlight reads "
                        "orthogonal and isometric maps")
                    .arg(orientation == "hexagonal" || orientation == "staggered"
                             ? orientation
                             : excerpt(orientation))
                    .toStdString());
        }
        level_.orientation = Level::Orientation(index);
        level_.tileSize = {wholeAt(map, "tilewidth"), wholeAt(map, "tileheight")};
        if (level_.tileSize.isEmpty()) {
            throw InputError("the map's tiles have no width or no height");
        }
        isInfinite_ = flagAt(map, "infinite");
        if (!isInfinite_) {
            level_.cells = {0, 0, wholeAt(map, "width"), wholeAt(map, "height")};
            checkSize(level_.cells.width(), level_.cells.height());
        }
        level_.skew = pointAt(map, "skewx", "skewy");
        level_.drawsLeftwards = map["renderorder"].toString().startsWith("left");
        level_.drawsUpwards = map["renderorder"].toString().endsWith("up");
        level_.background = colourAt(map, "backgroundcolor");
    }

    void readLayers(const QJsonObject& parent, const Layer& group) {
        for (const QJsonObject& json : listAt(parent, "layers")) {
            Layer layer = inheriting(json, group);
            if (json["type"] == "group") {
                readLayers(json, layer);
                continue;
            }
            if (json.contains("chunks") || (json["type"] == "tilelayer" && !isInfinite_)) {
                layer.area = measure(json);
                packed_.emplace_back(level_.layers.size(), json);
            }
            for (const QJsonObject& object : listAt(json, "objects")) {
                layer.objects.push_back(readObject(object));
            }
            if (json["draworder"] != "index") {
                std::ranges::stable_sort(layer.objects, {},
                                         [](const Object& object) { return object.position.y(); });
            }
            layer.picture = pictureOf(json, path_);
            layer.repeatsAcross = flagAt(json, "repeatx");
            layer.repeatsDown = flagAt(json, "repeaty");
            level_.layers.push_back(std::move(layer));
        }
    }

    static Layer inheriting(const QJsonObject& json, const Layer& group) {
        Layer layer{.name = json["name"].toString(),
                    .properties = propertiesOf(json),
                    .isVisible = group.isVisible && flagAt(json, "visible", true),
                    .opacity = group.opacity * std::clamp(numberAt(json, "opacity", 1), 0.0, 1.0),
                    .tint = group.tint,
                    .offset = group.offset + pointAt(json, "offsetx", "offsety")};
        layer.names = QStringList{layer.name, json["class"].toString()} + group.names;
        layer.properties.insert(group.properties.begin(), group.properties.end());
        if (const QColor tint = colourAt(json, "tintcolor"); tint.isValid()) {
            layer.tint.setRgbF(tint.redF() * group.tint.redF(), tint.greenF() * group.tint.greenF(),
                               tint.blueF() * group.tint.blueF());
            layer.opacity *= tint.alphaF();
        }
        return layer;
    }

    static std::vector<QJsonObject> chunksOf(const QJsonObject& layer) {
        return layer.contains("chunks") ? listAt(layer, "chunks") : std::vector{layer};
    }

    QRect measure(const QJsonObject& layer) {
        QRect area;
        std::int64_t tiles = 0;
        for (const QJsonObject& chunk : chunksOf(layer)) {
            const QRect part = rectOf(chunk);
            checkSize(part.width(), part.height());
            area |= part;
            checkSize(area.width(), area.height());
            tiles += std::int64_t(part.width()) * part.height();
        }
        tiles_ += std::max(tiles, std::int64_t(area.width()) * area.height());
        if (tiles_ > mostTiles) {
            throw InputError("its layers are past the limit of 250 million cells in all");
        }
        return area;
    }

    static void unpack(Layer& layer, const QJsonObject& json) {
        const auto cellsIn = [](const QRect& rect) {
            return std::size_t(rect.width()) * rect.height();
        };
        for (const QJsonObject& chunk : chunksOf(json)) {
            const QRect part = rectOf(chunk).translated(-layer.area.topLeft());
            std::vector<Gid> tiles = decodeTiles(json, chunk["data"], cellsIn(part));
            if (part.size() == layer.area.size()) {
                layer.tiles = std::move(tiles);
                continue;
            }
            layer.tiles.resize(cellsIn(layer.area));
            for (std::size_t y = 0; y < std::size_t(part.height()); ++y) {
                std::copy_n(&tiles[y * part.width()], part.width(),
                            &layer.tiles[(part.top() + y) * layer.area.width() + part.left()]);
            }
        }
    }

    Object readObject(const QJsonObject& json) {
        if (!json.contains("template")) {
            return objectOf(json);
        }
        QJsonObject whole = templateAt(linkedPath(path_, json["template"].toString()));
        Properties inherited = propertiesOf(whole);
        for (auto field = json.begin(); field != json.end(); ++field) {
            whole[field.key()] = field.value();
        }
        Object object = objectOf(whole);
        object.properties.merge(inherited);
        return object;
    }

    // Its object, with the id that its tile has in this map.
    const QJsonObject& templateAt(const QString& path) {
        if (const auto known = templates_.find(path); known != templates_.end()) {
            return known->second;
        }
        const QJsonObject file = readOutside(path, "template");
        QJsonObject object = file["object"].toObject();
        if (object.contains("gid")) {
            const QJsonObject link = file["tileset"].toObject();
            auto& tilesets = level_.tilesets;
            auto own = std::ranges::find(tilesets, linkedPath(path, link["source"].toString()),
                                         &Tileset::path);
            if (own == tilesets.end()) {
                constexpr Gid room = 1'000'000; // for the tiles of the last
                const Gid first = tilesets.empty() ? 1 : tilesets.back().firstGid + room;
                own = tilesets.insert(own, tilesetOf(link, path));
                own->firstGid = first;
            }
            object["gid"] = qint64(parseGid(textOf(object["gid"])) -
                                   Gid(wholeAt(link, "firstgid", 1)) + own->firstGid);
        }
        return templates_[path] = object;
    }

    QString path_;
    Level level_;
    bool isInfinite_ = false;
    std::int64_t tiles_ = 0;
    std::vector<std::pair<std::size_t, QJsonObject>> packed_; // by the layer's index
    std::map<QString, QJsonObject> templates_;
};

} // namespace

const Tileset& Level::tilesetOf(Gid gid) const {
    static const Tileset none;
    const auto next = std::ranges::upper_bound(tilesets, unflipped(gid), {}, &Tileset::firstGid);
    return next == tilesets.begin() ? none : *std::prev(next);
}

const Tile& Level::tileOf(Gid gid) const {
    static const Tile plain;
    const Tileset& tileset = tilesetOf(gid);
    const auto tile = tileset.tiles.find(int(unflipped(gid) - tileset.firstGid));
    return tile == tileset.tiles.end() ? plain : tile->second;
}

std::vector<const Picture*> Level::pictures() const {
    std::vector<const Picture*> all;
    for (const Tileset& tileset : tilesets) {
        all.push_back(&tileset.picture);
        for (const auto& [id, tile] : tileset.tiles) {
            all.push_back(&tile.picture);
        }
    }
    for (const Layer& layer : layers) {
        all.push_back(&layer.picture);
    }
    return all;
}

Level readLevel(QIODevice& device, const QString& path) {
    const QJsonObject map = readDocument(device, path);
    return checkAt(path, [&] { return Reader(path).read(map); });
}

} // namespace pathlight::tiled
