// The things that lie on a Tiled level's cells, and which cells each lies on.
#pragma once

#include "core/io/tiled_meanings.h"
#include "core/map/kinds.h"

#include <functional>
#include <set>

namespace pathlight::tiled {

// All the tiles and objects that go by one key and mean the same.
struct Part {
    std::string key; // a class, a global id, or the name of a terrain, a layer or an object
    Meaning own;     // as the file has it
    std::optional<double> given;
    Gid look = 0;
    QString hint;            // more to know it by
    QString terrain;         // of its tile
    bool isNumbered = false; // its key is a tile's id
    bool isObject = false;
    bool isWallLayer = false; // nothing above it opens its cells

    [[nodiscard]] std::optional<double> cost() const {
        return given ? given : own.says == Meaning::Cost ? std::optional(own.cost) : std::nullopt;
    }
};

class Parts {
public:
    using Id = std::uint16_t;
    static constexpr Id empty = 0; // where there is nothing

    using Visit = std::function<void(Id part, int y, int first, int last)>;

    // Both must outlive it.
    Parts(const Level& level, const Costs& costs);

    // Visits runs of cells from the bottom layer up, and so finds the parts.
    void walk(const Visit& visit);
    [[nodiscard]] const std::vector<Part>& all() const { return parts_; }
    // Each that a cost could have been given to, so far.
    [[nodiscard]] const std::set<QString>& keys() const { return keys_; }

private:
    // Under the first of its keys that is given a cost, if any is.
    [[nodiscard]] std::optional<Part> givenAs(Part part, const QStringList& keys);
    [[nodiscard]] Part partOfLayer(const Layer& layer, Gid look);
    Id add(Part part, const QString& spareKey);
    Id idOf(const Layer& layer, Gid gid);
    Id idOf(const Layer& layer, const Object& object);
    [[nodiscard]] std::vector<QPoint> footprintOf(Gid gid, const Part& part) const;
    void walkTiles(const Layer& layer, const Visit& visit);
    void walkObjects(const Layer& layer, const Visit& visit);

    const Level& level_;
    const Costs& costs_;
    QRect bounds_;
    std::vector<Part> parts_;
    std::multimap<std::string, Id> byKey_;
    std::set<QString> keys_;
};

} // namespace pathlight::tiled
