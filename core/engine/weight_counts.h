#pragma once

#include "core/engine/terrain.h"
#include "core/map/map.h"

namespace pathlight {

// How many cells have each weight. It stops counting once more weigh 1 than markers can cover.
struct WeightCounts {
    explicit WeightCounts(const Terrain& terrain) { countOn(terrain); }
    static bool prepare(const Deadline& /*deadline*/) { return true; }

    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& /*deadline*/) {
        for (const auto& [cell, was, is] : edits) {
            if (cell.y < rows) {
                --counts[was];
                ++counts[is];
            }
        }
        countOn(terrain);
        return true;
    }

    void countOn(const Terrain& terrain) {
        for (; rows < terrain.grid().height() && counts[1] <= 2 * maxMarkers; ++rows) {
            for (const Weight weight : terrain.row(rows)) {
                ++counts[weight];
            }
        }
    }

    // 1 if there is none.
    [[nodiscard]] Weight lightest() const {
        const auto* found = std::find_if(&counts[1], &counts[0] + counts.size(), std::identity());
        return std::max<Weight>(Weight(found - &counts[0]), 1);
    }

    std::array<std::size_t, maxWeight + 1> counts{};
    int rows = 0; // that it has counted
};

} // namespace pathlight
