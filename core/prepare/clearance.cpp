#include "core/prepare/clearance.h"

#include <algorithm>

namespace pathlight {

Clearance::Clearance(const Terrain& terrain)
    : blocks_(terrain.stride() / blockSide + 1, terrain.rows() / blockSide + 1),
      distances_(blocks_.cellCount(), maxSide) {
    const int width = terrain.grid().width();
    const int height = terrain.grid().height();
    std::vector<Weight> rough(width); // for each column of a row of blocks
    for (int top = 0; top < height; top += blockSide) {
        std::ranges::fill(rough, 0);
        for (int y = top; y < std::min(top + blockSide, height); ++y) {
            std::ranges::transform(rough, terrain.row(y), rough.begin(),
                                   [](Weight seen, Weight weight) { return seen | (weight ^ 1); });
        }
        for (int x = 0; x < width; ++x) {
            if (rough[x] != 0) {
                distances_[blockOf({x, top})] = 0;
            }
        }
    }

    // Distances spread down the map in one pass, and up it in another.
    const auto spread = [&](Point block, int way) {
        const Cell cell = blocks_.cell(block);
        for (const int direction : {NorthWest, North, NorthEast, West}) {
            const int through = distances_[blocks_.neighbour(cell, direction, way)] + 1;
            distances_[cell] = std::int16_t(std::min<int>(distances_[cell], through));
        }
    };
    const Point last{blocks_.stride() - 3, blocks_.rows() - 3};
    for (const int way : {1, -1}) {
        for (int y = 0; y <= last.y; ++y) {
            for (int x = 0; x <= last.x; ++x) {
                spread(way > 0 ? Point{x, y} : last - Point{x, y}, way);
            }
        }
    }
}

} // namespace pathlight
