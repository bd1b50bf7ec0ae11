#include "core/prepare/clearance.h"

#include <algorithm>

namespace pathlight {
namespace {

// The neighbours that come before a block in row order.
constexpr std::array earlier{NorthWest, North, NorthEast, West};

} // namespace

Clearance::Clearance(const Terrain& terrain)
    : blocks_(terrain.stride() / blockSide + 1, terrain.rows() / blockSide + 1),
      distances_(blocks_.cellCount(), maxSide) {
    const int width = terrain.grid().width();
    const int height = terrain.grid().height();
    std::vector<Weight> weights(blocks_.cellCount()); // each block's one weight, or else `wall`
    std::vector<Weight> shared(width);                // for each column of a row of blocks
    for (int top = 0; top < height; top += blockSide) {
        const std::span<const Weight> first = terrain.row(top);
        std::ranges::copy(first, shared.begin());
        for (int y = top + 1; y < std::min(top + blockSide, height); ++y) {
            std::ranges::transform(
                shared, terrain.row(y), shared.begin(),
                [](Weight seen, Weight own) { return seen == own ? own : wall; });
        }
        for (int left = 0; left < width; left += blockSide) {
            const auto columns = std::span(shared).subspan(left, std::min(blockSide, width - left));
            const bool isEven = std::ranges::count(columns, columns[0]) == std::ssize(columns);
            const Cell block = blockOf({left, top});
            const Weight own = weights[block] = isEven ? columns[0] : wall;
            const auto differs = [&](int direction) {
                const Weight other = weights[blocks_.neighbour(block, direction)];
                return other != wall && other != own;
            };
            if (own == wall || std::ranges::any_of(earlier, differs)) {
                distances_[block] = 0;
            }
        }
    }

    // Distances spread down the map in one pass, and up it in another.
    const auto spread = [&](Point block, int way) {
        const Cell cell = blocks_.cell(block);
        for (const int direction : earlier) {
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
