#pragma once

#include "ui/paint/backdrop.h"
#include "ui/paint/long_lines.h"
#include "ui/paint/margins.h"
#include "ui/paint/relief.h"

namespace pathlight {

// The grid at half size, quarter size and so on, for drawing it zoomed out. Each block keeps its
// share of wall, so that a wall one cell thick never drops out.
class Overview {
public:
    static constexpr int deepest = 6; // a block of level n is 2^n cells a side

    // Of the blocks from some block to the right.
    struct Row {
        const std::uint8_t* walls; // the share of wall, out of 255, and above 0 if there is any
        const Weight* weights;     // the heaviest
    };

    static constexpr std::uint8_t wallShare(Weight cell) { return cell == wall ? 255 : 0; }

    // These are kept between frames too.
    Census census;
    Margins margins;
    Backdrop backdrop;
    LongLines longLines;

    // Costs only the tiles that differ from the last grid.
    void update(const Grid& grid);
    // For levels from 1.
    [[nodiscard]] Row row(int level, Point first) const {
        return {&walls_[level][indexOf(level, first)], &weights_[level][indexOf(level, first)]};
    }

private:
    [[nodiscard]] std::size_t indexOf(int level, Point block) const {
        return std::size_t(block.y) * (stride_ >> level) + block.x;
    }
    void updateTile(Point corner);

    Grid grid_;
    int stride_ = 0; // the width in whole tiles, in cells
    std::array<std::vector<std::uint8_t>, deepest + 1> walls_;
    std::array<std::vector<Weight>, deepest + 1> weights_;
};

} // namespace pathlight
