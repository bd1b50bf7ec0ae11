#pragma once

#include "core/engine/algorithm.h"
#include "core/prepare/areas.h"

namespace pathlight {

// What a solver has learned from the searches that found no path, under one move rule.
//
// It remembers the last such query. Once they have cost about as much as a sweep of the map, the
// next query finds the map's areas, which answer for any start and end, and outlast edits.
class DeadEnds {
public:
    static DeadEnds& of(Workspace& workspace, Moves moves);

    // True only if the search would find no path, and have nothing more to tell than that.
    bool rulesOut(const Terrain& terrain, const Markers& markers, const Options& used,
                  const Deadline& deadline);
    void learn(const Markers& markers, const Options& used, const Result& result);

    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline);

private:
    std::vector<std::string> plain_; // the algorithms that have failed with nothing more to tell
    std::optional<Markers> last_;
    std::int64_t wasted_ = 0; // in expansions, since the areas were last found
    std::optional<Areas> areas_;
};

} // namespace pathlight
