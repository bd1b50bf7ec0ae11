#include "core/io/tiled_parts.h"

#include "core/io/tiled_geometry.h"

#include <unordered_map>

namespace pathlight::tiled {

Parts::Parts(const Level& level, const Costs& costs)
    : level_(level), costs_(costs), bounds_({}, level.cells.size()) {
    const Part nothing{.key = "empty"};
    add(givenAs(nothing, {"empty", "0"}).value_or(nothing), {});
}

std::optional<Part> Parts::givenAs(Part part, const QStringList& keys) {
    keys_.insert(keys.begin(), keys.end());
    for (const QString& key : keys) {
        part.key = key.toStdString();
        part.given = key.isEmpty() ? std::nullopt : costGiven(costs_, part.key);
        if (part.given) {
            return part;
        }
    }
    return std::nullopt;
}

Part Parts::partOfLayer(const Layer& layer, Gid look) {
    const QString name = layer.name.isEmpty() ? "layer" : layer.name;
    Part part{.key = name.toStdString(), .own = meaningOf(layer), .look = look};
    part = givenAs(part, QStringList{name} + layer.names).value_or(part);
    part.isWallLayer = part.own.isWall() && part.cost() == wall;
    return part;
}

// Things of one class that differ in what they mean need a key each.
Parts::Id Parts::add(Part part, const QString& spareKey) {
    const auto [first, end] = byKey_.equal_range(part.key);
    for (auto entry = first; entry != end; ++entry) {
        const Part& known = parts_[entry->second];
        if (known.own.says == part.own.says && known.own.cost == part.own.cost &&
            known.isWallLayer == part.isWallLayer && known.isObject == part.isObject) {
            return entry->second;
        }
    }
    if (first != end && !part.given && !spareKey.isEmpty()) {
        part.hint = QString::fromStdString(std::exchange(part.key, spareKey.toStdString()));
        return add(givenAs(part, {spareKey}).value_or(part), {});
    }
    if (parts_.size() > std::numeric_limits<Id>::max()) {
        throw InputError("the different tiles are past the limit of 65,535");
    }
    byKey_.emplace(part.key, Id(parts_.size()));
    parts_.push_back(std::move(part));
    return Id(parts_.size() - 1);
}

Parts::Id Parts::idOf(const Layer& layer, Gid gid) {
    const Part whole = partOfLayer(layer, gid);
    const QString spareKey = QString::fromStdString(whole.key) + " layer";
    if (whole.own.isWall()) { // whatever it is painted with
        return add(whole, spareKey);
    }
    const Tile& tile = level_.tileOf(gid);
    const QString number = QString::number(gid);
    Part part{.key = (tile.type.isEmpty() ? number : tile.type).toStdString(),
              .own = meaningOf(level_, gid),
              .look = gid,
              .hint = tile.terrain,
              .terrain = tile.terrain};
    if (const std::optional<Part> given = givenAs(part, {number, tile.type, tile.terrain})) {
        part = *given;
    } else if (part.own.says <= Meaning::NoWall && whole.given) {
        return add(whole, spareKey);
    }
    if (part.own.says <= Meaning::NoWall && whole.own.says != Meaning::Nothing) {
        part.own = whole.own;
    }
    part.isNumbered = part.key == number.toStdString();
    return add(part, number);
}

Parts::Id Parts::idOf(const Layer& layer, const Object& object) {
    const QString number = object.gid == 0 ? QString() : QString::number(unflipped(object.gid));
    const QStringList keys{classOf(level_, object), object.name, number};
    const auto key = std::ranges::find_if_not(keys, &QString::isEmpty);
    Part whole = partOfLayer(layer, unflipped(object.gid));
    whole.isObject = true;
    Part part{.key = key == keys.end() ? whole.key : key->toStdString(),
              .own = meaningOf(level_, object),
              .look = whole.look,
              .isObject = true};
    if (const std::optional<Part> given = givenAs(part, keys)) {
        part = *given;
    } else if (key == keys.end() && whole.given) {
        part.given = whole.given;
    } else if (part.own.says == Meaning::Nothing && whole.cost()) {
        part = whole;
    }
    part.isNumbered = part.key == number.toStdString();
    const QString cost = QString::fromStdString(cellCostText(part.own.cost));
    return add(part, QString::fromStdString(part.key) + " at " + cost);
}

// A tile lies on its own cell, but a large one blocks just the cells that its shapes reach.
std::vector<QPoint> Parts::footprintOf(Gid gid, const Part& part) const {
    std::vector<QPoint> cells;
    if (level_.orientation == Level::Orientation::Orthogonal && !part.isWallLayer) {
        constexpr int farthest = 64;
        const QSizeF size = tileSizeOf(level_, gid);
        const QTransform toCells = tileToCells(level_, gid, size);
        const QRect within = (toCells.mapRect(QRectF({}, size)).adjusted(0.01, 0.01, -0.01, -0.01) &
                              QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest))
                                 .toAlignedRect();
        for (const Object& shape : level_.tileOf(gid).shapes) {
            forEachRun(toCells.map(outlineOnTile(shape)), shape.form, within,
                       [&](int y, int first, int last) {
                           for (int x = first; x <= last; ++x) {
                               if (std::ranges::find(cells, QPoint(x, y)) == cells.end()) {
                                   cells.emplace_back(x, y);
                               }
                           }
                       });
        }
    }
    return cells.empty() ? std::vector<QPoint>(1) : cells;
}

void Parts::walkTiles(const Layer& layer, const Visit& visit) {
    struct Stamp {
        Id part;
        std::vector<QPoint> cells;
    };
    std::unordered_map<Gid, Stamp> stamps;
    const QPoint shift = shiftOf(level_, layer);
    for (int y = layer.area.top(); y <= layer.area.bottom(); ++y) {
        for (int x = layer.area.left(); x <= layer.area.right(); ++x) {
            const Gid gid = layer.at(x, y);
            if (unflipped(gid) == 0) {
                continue;
            }
            const int first = x;
            while (x < layer.area.right() && layer.at(x + 1, y) == gid) {
                ++x;
            }
            const auto [entry, isNew] = stamps.try_emplace(gid);
            Stamp& stamp = entry->second;
            if (isNew) {
                stamp.part = idOf(layer, unflipped(gid));
                stamp.cells = footprintOf(gid, parts_[stamp.part]);
            }
            for (const QPoint cell : stamp.cells) {
                const QRect run =
                    QRect(QPoint(first, y), QPoint(x, y)).translated(cell + shift) & bounds_;
                if (!run.isEmpty()) {
                    visit(stamp.part, run.top(), run.left(), run.right());
                }
            }
        }
    }
}

void Parts::walkObjects(const Layer& layer, const Visit& visit) {
    for (const Object& object : layer.objects) {
        if ((object.gid == 0 && object.form == Object::Form::Point) || markersOf(level_, object)) {
            continue;
        }
        const Id part = idOf(layer, object);
        if (!object.isVisible && !holdsData(layer) && parts_[part].own.says != Meaning::Cost) {
            continue;
        }
        const auto cover = [&](const QPolygonF& outline, Object::Form form) {
            forEachRun(outline, form, bounds_,
                       [&](int y, int first, int last) { visit(part, y, first, last); });
        };
        const QTransform toCells = objectToCells(level_, layer, object);
        const std::vector<Object>& shapes = level_.tileOf(object.gid).shapes;
        if (object.gid == 0) {
            cover(toCells.map(object.outline), object.form);
        } else if (level_.orientation == Level::Orientation::Isometric) {
            cover(QList<QPointF>(2, footOf(level_, layer, object)), Object::Form::Line);
        } else if (shapes.empty()) {
            cover(toCells.map(QPolygonF(QRectF({}, tileSizeOf(level_, object.gid)))),
                  Object::Form::Area);
        } else {
            for (const Object& shape : shapes) {
                cover(toCells.map(outlineOnTile(shape)), shape.form);
            }
        }
    }
}

void Parts::walk(const Visit& visit) {
    for (const Layer& layer : level_.layers) {
        if (layer.isVisible || holdsData(layer) || partOfLayer(layer, 0).given) {
            walkTiles(layer, visit);
            walkObjects(layer, visit);
        }
    }
}

} // namespace pathlight::tiled
