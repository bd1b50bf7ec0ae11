// Levels from the Tiled editor, as maps.
#pragma once

#include "core/io/project.h"
#include "core/io/tiled_art.h"

namespace pathlight::tiled {

// By the first characters of a file.
bool isLevel(const QString& head);

// A draft for `withCosts` with these same costs, which have a say in which tile of a cell counts.
// Its markers are where the level has them, which may be on a wall or off the map.
// Its kinds have the colours of their tiles.
Map draftOf(const LevelArt& art, const Costs& costs);

// Each key that a cost could be given to, when these are.
QStringList keysOf(const Level& level, const Costs& costs);

// All that a level's cells hold, for someone who is to give it costs.
struct Survey {
    struct Entry {
        Gid look;
        std::int64_t count; // of the cells that it lies on, unless a wall or a cost lies above
        QString hint;
        QString terrain; // if as a key that covers just the entries that have it
        bool isStacked;  // it lies on another somewhere
        bool isObject;   // it counts only once it has a cost of its own
        bool isNoWall;   // until then it leaves a cell as it is, whatever the others cost
    };

    Map draft;                  // each cell is of the kind that lies on top
    std::vector<Entry> entries; // for each kind
    Costs suggested;            // enough for the level to be read
};
Survey surveyOf(const Level& level);

} // namespace pathlight::tiled
