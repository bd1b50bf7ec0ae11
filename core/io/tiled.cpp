#include "core/io/tiled.h"

#include "core/io/tiled_geometry.h"
#include "core/io/tiled_parts.h"

#include <QRegularExpression>

namespace pathlight::tiled {
namespace {

// The part that each cell is of.
class Cover {
public:
    explicit Cover(const Level& level)
        : width_(level.cells.width()), ids_(std::size_t(width_) * level.cells.height()) {}

    std::span<Parts::Id> run(int y, int first, int last) {
        return {&ids_[std::size_t(y) * width_ + first], std::size_t(last - first + 1)};
    }
    [[nodiscard]] std::vector<std::int64_t> counts(std::size_t parts) const {
        std::vector<std::int64_t> counts(parts);
        for (const Parts::Id id : ids_) {
            ++counts[id];
        }
        return counts;
    }
    // The cells of a part that has no kind take its weight.
    Grid toGrid(const std::vector<Kind>& kinds, std::span<const KindId> kindOf,
                std::span<const Weight> weightOf) {
        Grid grid(width_, int(ids_.size() / width_));
        grid.setKinds(kinds);
        std::vector<Weight> weights(width_);
        std::vector<KindId> ids(width_);
        for (int y = 0; y < grid.height(); ++y) {
            const std::span parts = run(y, 0, width_ - 1);
            std::ranges::transform(parts, weights.begin(), [&](auto id) { return weightOf[id]; });
            std::ranges::transform(parts, ids.begin(), [&](auto id) { return kindOf[id]; });
            grid.write({0, y}, weights);
            if (!kinds.empty()) {
                grid.writeKinds({0, y}, ids);
            }
        }
        return grid;
    }

private:
    int width_;
    std::vector<Parts::Id> ids_;
};

// A level that marks its walls has said that the rest is open.
bool marksWalls(const std::vector<Part>& parts) {
    return std::ranges::any_of(parts, [](const Part& part) { return part.own.isWall(); });
}

// If not, its tiles are all walls, and the empty cells are all that there is to walk on.
bool hasGround(const std::vector<Part>& parts) {
    return std::ranges::any_of(parts.begin() + 1, parts.end(), [](const Part& part) {
        return !part.isObject && !part.own.isWall();
    });
}

// How a part that is laid on a cell changes it.
struct Effect {
    enum Covers : std::uint8_t { Nothing, Empty, Cheaper, All };

    Covers covers;
    std::optional<double> cost;
    bool isFinal = false;

    [[nodiscard]] bool beats(const Effect& beneath) const {
        if (covers != Cheaper || !beneath.cost) {
            return covers >= Cheaper && !beneath.isFinal;
        }
        return beneath.cost != wall && (cost == wall || cost > beneath.cost);
    }
};

std::vector<Effect> effectsOf(const std::vector<Part>& parts, const Costs& costs) {
    const std::optional<double> others = costGiven(costs, otherKey);
    const bool restIsOpen = marksWalls(parts) && !others;
    std::vector<Effect> effects;
    for (const Part& part : parts) {
        const Meaning::Says says = part.own.says;
        if (part.cost()) {
            effects.push_back({Effect::All, part.cost(), part.isWallLayer});
        } else if (part.isObject) {
            effects.push_back({Effect::Nothing});
        } else if (says == Meaning::NoWall || (says == Meaning::Nothing && restIsOpen)) {
            effects.push_back({Effect::Empty, 1});
        } else {
            effects.push_back({others ? Effect::Cheaper : Effect::All, others});
        }
    }
    if (!parts[Parts::empty].given) {
        effects[Parts::empty].cost = hasGround(parts) ? others : 1;
    }
    return effects;
}

Kind kindOf(const Part& part, std::size_t place, std::optional<double> cost) {
    Kind kind = kindFor(part.key, place, cost);
    if (part.isNumbered) {
        kind.name.insert(0, (part.terrain.isEmpty() ? "tile" : part.terrain.toStdString()) + ' ');
    }
    return kind;
}

// Whether a cost for the terrain would also reach a layer, or tiles that go by a class.
bool reachesFurther(const Level& level, const QString& terrain) {
    const auto isIt = [&](const QString& name) {
        return name.compare(terrain, Qt::CaseInsensitive) == 0;
    };
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            if (isIt(tile.type) || (isIt(tile.terrain) && !tile.type.isEmpty())) {
                return true;
            }
        }
    }
    return std::ranges::any_of(
        level.layers, [&](const Layer& layer) { return std::ranges::any_of(layer.names, isIt); });
}

// An area's marker takes the open cell that is nearest to its middle.
Point placeOf(const Level& level, const Layer& layer, const Object& object,
              const std::function<bool(Point)>& isOpen) {
    const QPointF foot = footOf(level, layer, object);
    const auto whole = [](double value) {
        return int(std::floor(std::clamp(value, -1e6, 1e6) + 1e-6));
    };
    Point best{whole(foot.x()), whole(foot.y())};
    if (object.gid != 0 || object.form != Object::Form::Area || isOpen(best)) {
        return best;
    }
    double least = INFINITY;
    forEachRun(objectToCells(level, layer, object).map(object.outline), object.form,
               {{}, level.cells.size()}, [&](int y, int first, int last) {
                   for (int x = first; x <= last; ++x) {
                       const QPointF way = QPointF(x + 0.5, y + 0.5) - foot;
                       if (QPointF::dotProduct(way, way) < least && isOpen({x, y})) {
                           least = QPointF::dotProduct(way, way);
                           best = {x, y};
                       }
                   }
               });
    return best;
}

// Hidden objects count where no marker of their sort is shown.
Markers markersIn(const Level& level, const std::function<bool(Point)>& isOpen) {
    Markers shown;
    Markers hidden;
    for (const Layer& layer : level.layers) {
        for (const Object& object : layer.objects) {
            if (const auto sort = markersOf(level, object)) {
                ((layer.isVisible && object.isVisible ? shown : hidden).*sort)
                    .push_back(placeOf(level, layer, object, isOpen));
            }
        }
    }
    for (const auto sort : {&Markers::starts, &Markers::ends, &Markers::stations}) {
        std::vector<Point>& points = shown.*sort;
        points = points.empty() ? hidden.*sort : points;
        std::ranges::sort(points);
        points.erase(std::unique(points.begin(), points.end()), points.end());
    }
    return shown;
}

} // namespace

bool isLevel(const QString& head) {
    // Tiled sorts the keys of its JSON, and the layers, which may be long, come early.
    static const QRegularExpression level(
        R"#((?s)^\s*(<(\?xml|!).*?<map\s|<map\s|\{.*"(tiledversion|tilewidth|layers)"\s*:))#");
    return head.contains(level);
}

Map draftOf(const LevelArt& art, const Costs& costs) {
    const Level& level = art.level();
    Parts parts(level, costs);
    parts.walk([](Parts::Id, int, int, int) {}); // what each does depends on all the others
    const std::vector<Effect> effects = effectsOf(parts.all(), costs);
    Cover cover(level);
    parts.walk([&](Parts::Id id, int y, int first, int last) {
        if (const Effect& effect = effects[id]; effect.covers != Effect::Nothing) {
            for (Parts::Id& cell : cover.run(y, first, last)) {
                cell = cell == Parts::empty || effect.beats(effects[cell]) ? id : cell;
            }
        }
    });

    // Walls and plain ground that have no name, and nothing that a user said, need no kind.
    const std::vector<std::int64_t> counts = cover.counts(effects.size());
    std::vector<Kind> kinds;
    std::map<std::string, KindId> byKey;
    std::vector<KindId> kindIds(effects.size());
    std::vector<Weight> weights(effects.size(), 1);
    for (std::size_t id = 0; id < effects.size(); ++id) {
        Part part = parts.all()[id];
        const std::optional<double> cost = effects[id].cost;
        // With no cost here, those that take the others' can become one.
        const bool isOther = effects[id].covers == Effect::Cheaper && id != Parts::empty;
        const std::optional<double> kindCost = isOther ? std::nullopt : cost;
        // A terrain's tiles are one kind, but for those that stand out from it.
        if (part.isNumbered && !part.terrain.isEmpty() && !part.given && !part.own.isWall()) {
            const auto known = byKey.find(part.terrain.toStdString());
            if (known == byKey.end() || kinds[known->second - 1].cost == kindCost) {
                part.key = part.terrain.toStdString();
                part.isNumbered = false;
            }
        }
        const bool isNameless = part.isNumbered || part.isWallLayer || id == Parts::empty;
        if (isNameless && !part.given && (cost == wall || cost == 1)) {
            weights[id] = Weight(*cost);
        } else if (counts[id] > 0) {
            const auto [entry, isNew] = byKey.try_emplace(part.key, KindId(kinds.size() + 1));
            const bool isShared =
                !isNew && (part.given || kinds[entry->second - 1].cost == kindCost);
            if (!isShared) {
                Kind& kind = kinds.emplace_back(kindOf(part, kinds.size(), kindCost));
                kind.colour = art.colourOf(part.look).value_or(kind.colour);
            }
            kindIds[id] = isShared ? entry->second : KindId(kinds.size());
        }
    }
    const QRect bounds({}, level.cells.size());
    return {cover.toGrid(kinds, kindIds, weights), markersIn(level, [&](Point cell) {
                return bounds.contains(cell.x, cell.y) &&
                       effects[cover.run(cell.y, cell.x, cell.x)[0]].cost != wall;
            })};
}

QStringList keysOf(const Level& level, const Costs& costs) {
    Parts parts(level, costs);
    parts.walk([](Parts::Id, int, int, int) {});
    QStringList keys(parts.keys().begin(), parts.keys().end());
    keys.removeAll(QString());
    return keys;
}

Survey surveyOf(const Level& level) {
    const Costs none;
    Parts parts(level, none);
    Cover cover(level);
    std::vector<std::int64_t> totals(1);
    std::vector<bool> isStacked(1);
    parts.walk([&](Parts::Id id, int y, int first, int last) {
        totals.resize(parts.all().size());
        isStacked.resize(parts.all().size());
        totals[id] += last - first + 1;
        if (parts.all()[id].isObject && !parts.all()[id].cost()) {
            return; // such as a trigger, as large as a room
        }
        for (Parts::Id& cell : cover.run(y, first, last)) {
            isStacked[id] = isStacked[id] || cell != Parts::empty;
            cell = parts.all()[cell].isWallLayer ? cell : id;
        }
    });

    totals.resize(parts.all().size());
    std::vector<std::int64_t> uncovered(totals.size());
    parts.walk([&](Parts::Id id, int y, int first, int last) {
        uncovered[id] += std::ranges::count_if(cover.run(y, first, last), [&](Parts::Id top) {
            return top == id || !parts.all()[top].cost();
        });
    });

    Survey survey;
    const std::vector<std::int64_t> counts = cover.counts(parts.all().size());
    const std::vector<Effect> effects = effectsOf(parts.all(), none);
    std::vector<Kind> kinds;
    std::vector<KindId> kindIds(counts.size());
    for (std::size_t id = 0; id < counts.size(); ++id) {
        const Part& part = parts.all()[id];
        const bool isEmpty = id == Parts::empty;
        if (!effects[id].cost && !part.isObject && !isEmpty) {
            survey.suggested[otherKey] = 1;
        }
        if ((isEmpty ? counts[id] : totals[id]) > 0 && kinds.size() < maxKinds) {
            kinds.push_back(kindOf(part, kinds.size(), isEmpty ? effects[id].cost : part.cost()));
            kindIds[id] = KindId(kinds.size());
            const bool hasTerrain =
                part.isNumbered && !part.terrain.isEmpty() && !reachesFurther(level, part.terrain);
            survey.entries.push_back({part.look, isEmpty ? counts[id] : uncovered[id], part.hint,
                                      hasTerrain ? part.terrain : QString(), isStacked[id],
                                      part.isObject, part.own.says == Meaning::NoWall});
        }
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) { // a terrain's only tile needs no number
        const QString& terrain = survey.entries[i].terrain;
        if (!terrain.isEmpty() &&
            std::ranges::count(survey.entries, terrain, &Survey::Entry::terrain) == 1) {
            kinds[i].name = terrain.toStdString();
        }
    }
    survey.draft = {cover.toGrid(kinds, kindIds, std::vector<Weight>(counts.size(), 1)), {}};
    if (!effects[Parts::empty].cost && counts[Parts::empty] > 0) {
        // In a level that is seen from the side, most cells are air.
        const bool isAir = counts[Parts::empty] * 2 > std::int64_t(survey.draft.grid.cellCount());
        survey.suggested["empty"] = isAir ? 1 : wall;
    }
    return survey;
}

} // namespace pathlight::tiled
