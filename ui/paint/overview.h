#pragma once

#include "core/map/grid.h"

namespace pathlight {

// The grid at half size, quarter size and so on, for drawing it zoomed out. Each block keeps its
// share of wall, so that a wall one cell thick never drops out.
class Overview {
public:
    static constexpr int deepest = 6; // a block of level n is 2^n cells a side

    struct Block {
        std::uint8_t walls; // out of 255, and above 0 if there is any
        Weight weight;      // the heaviest
    };

    // Costs only the tiles that differ from the last grid.
    void update(const Grid& grid);
    // For levels from 1.
    [[nodiscard]] const Block* row(int level, int y) const {
        return &levels_[level][std::size_t(y) * (stride_ >> level)];
    }

private:
    void updateTile(Point corner);

    Grid grid_;
    int stride_ = 0; // the width in whole tiles, in cells
    std::array<std::vector<Block>, deepest + 1> levels_;
};

} // namespace pathlight
