#include "core/io/tiled_meanings.h"

#include <QRegularExpression>

namespace pathlight::tiled {
namespace {

// Such as "is", "Layer" and "2" say nothing: `Collision Layer 2` is "collision".
QString gistOf(const QString& name) {
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]{2,}(?![a-z])");
    static const QStringList fillers{"area", "layer",    "level",  "location", "map",
                                     "mask", "marker",   "object", "objects",  "point",
                                     "pos",  "position", "tiles",  "zone"};
    QString gist;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        const QString lower = match.captured().toLower();
        gist += lower.size() == 1 || fillers.contains(lower) ? QString() : lower;
    }
    return gist;
}

QRegularExpression oneOf(const char* words) {
    return QRegularExpression(QRegularExpression::anchoredPattern(words));
}

bool namesWalls(const QString& gist) {
    static const QRegularExpression walls =
        oneOf("(is|has|ge)?((collide|collider|collision|collidable|solid|wall|obstacle|blocker)s?|"
              "blocked|blocking|impassable|unwalkable)");
    return gist.contains(walls);
}

bool isTrue(const QString& value) {
    return !QStringList{"", "0", "false", "no", "none"}.contains(value, Qt::CaseInsensitive);
}

Meaning costIn(const QString& value) {
    const double cost = value.toDouble();
    if (cost < 0 || std::isinf(cost) || namesWalls(value.toLower())) {
        return {Meaning::Cost, wall};
    }
    // Older versions keep a float, and write 0.1 as 0.100000001.
    const double rounded = std::round(cost * 1e6) / 1e6;
    return rounded > 0 && isCellCost(rounded) ? Meaning{Meaning::Cost, rounded}
                                              : Meaning{Meaning::Unclear};
}

// A wall counts before a cost, and a cost before the word that it is open.
Meaning meaningIn(const Properties& properties) {
    static const QRegularExpression open = oneOf("(is)?(walkable|passable|traversable|navigable)");
    static const QRegularExpression costs =
        oneOf("(move|movement|walk|path|travel|terrain|tile|nav)?(cost|weight)");
    Meaning meaning;
    std::optional<Meaning> cost;
    for (const auto& [name, value] : properties) {
        const bool saysOpen = name.contains(open);
        if (name.contains(costs)) {
            cost = costIn(value);
        } else if (saysOpen || namesWalls(name)) {
            if (isTrue(value) != saysOpen) {
                return {Meaning::Cost, wall};
            }
            meaning.says = std::max(meaning.says, saysOpen ? Meaning::Cost : Meaning::NoWall);
        }
    }
    return cost.value_or(meaning);
}

} // namespace

Meaning meaningOf(const Level& level, Gid gid) {
    const Tile& tile = level.tileOf(gid);
    Properties properties = tile.properties;
    const Properties& shared = level.tilesetOf(gid).properties;
    properties.insert(shared.begin(), shared.end());
    const bool hasShapes = std::ranges::any_of(
        tile.shapes, [](const Object& shape) { return shape.form != Object::Form::Point; });
    const Meaning meaning = meaningIn(properties);
    return meaning.says == Meaning::Nothing && hasShapes ? Meaning{Meaning::Cost, wall} : meaning;
}

Meaning meaningOf(const Level& level, const Object& object) {
    Meaning meaning = meaningIn(object.properties);
    if (meaning.says == Meaning::Nothing) {
        meaning = namesWalls(gistOf(object.type)) || namesWalls(gistOf(object.name))
                      ? Meaning{Meaning::Cost, wall}
                  : object.gid != 0 ? meaningOf(level, object.gid)
                                    : meaning;
    }
    // The cost or the weight of a thing, such as a sword, is not that of the ground.
    return object.gid != 0 && meaning.says > Meaning::NoWall && !meaning.isWall() ? Meaning()
                                                                                  : meaning;
}

Meaning meaningOf(const Layer& layer) {
    const Meaning meaning = meaningIn(layer.properties);
    const bool isNamedWall = std::ranges::any_of(layer.names, namesWalls, gistOf);
    return meaning.says == Meaning::Nothing && isNamedWall ? Meaning{Meaning::Cost, wall} : meaning;
}

bool holdsData(const Layer& layer) {
    static const QRegularExpression data = oneOf("meta|costs?|weights?|nav|navigation|pathfinding");
    return meaningOf(layer).says == Meaning::Cost ||
           std::ranges::any_of(layer.names,
                               [](const QString& name) { return gistOf(name).contains(data); });
}

QString classOf(const Level& level, const Object& object) {
    return object.type.isEmpty() && object.gid != 0 ? level.tileOf(object.gid).type : object.type;
}

std::vector<Point> Markers::*markersOf(const Level& level, const Object& object) {
    static const std::array words{
        std::pair{oneOf("(player|hero|unit|agent)?(start|starting|spawn|spawnpoint)?"),
                  &Markers::starts},
        std::pair{oneOf("end|goal|exit|finish|target|destination"), &Markers::ends},
        std::pair{oneOf("station|stop|waypoint|checkpoint|via"), &Markers::stations}};
    for (const QString& gist : {gistOf(classOf(level, object)), gistOf(object.name)}) {
        for (const auto& [pattern, markers] : words) {
            if (!gist.isEmpty() && gist.contains(pattern)) {
                return markers;
            }
        }
    }
    return nullptr;
}

} // namespace pathlight::tiled
