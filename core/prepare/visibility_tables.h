#pragma once

#include "core/prepare/taut_labels.h"

namespace pathlight {

// As much as the map has room for, of three tables that each make the next. Any of them is enough
// for an exact answer.
class VisibilityTables {
public:
    static constexpr bool isLarge = true;
    // Below this a search takes no longer than reading labels would.
    static constexpr TurnId fewestCornersToLabel = 256;

    VisibilityTables(const Terrain& terrain, bool squeezes)
        : sights(terrain, squeezes), graph(sights, Ruler(terrain)), labels(graph) {}
    VisibilityTables(const VisibilityTables&) = delete;
    VisibilityTables& operator=(const VisibilityTables&) = delete;

    bool prepare(const Deadline& deadline) {
        return sights.prepare(deadline) &&
               (sights.hasTooManyCorners() ||
                (graph.store(deadline) && (!wantsLabels() || labels.make(deadline))));
    }
    [[nodiscard]] std::size_t bytes() const {
        return sights.bytes() + graph.bytes() + labels.bytes();
    }

    Sightlines sights;
    TautGraph graph;
    TautLabels labels;

private:
    [[nodiscard]] bool wantsLabels() const {
        return graph.isStored() && sights.cornerCount() >= fewestCornersToLabel;
    }
};

} // namespace pathlight
