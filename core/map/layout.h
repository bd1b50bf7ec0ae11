#pragma once

#include "core/map/moves.h"

namespace pathlight {

// A cell as an index into flat arrays. It fits in 27 bits.
using Cell = std::uint32_t;
constexpr int cellBits = 27;
constexpr Cell noCell = 0; // a corner of the border

// Numbers the cells row by row, inside a border one cell wide. Every cell of the map then has
// eight neighbours, each a fixed distance away, and no step needs a bounds check.
class Layout {
public:
    Layout(int width, int height)
        : stride_(width + 2), rows_(height + 2), reciprocal_((1ULL << shift) / stride_ + 1) {
        for (int direction = 0; direction < directionCount; ++direction) {
            steps_[direction] = offsets[direction].y * stride_ + offsets[direction].x;
        }
    }

    [[nodiscard]] int stride() const { return stride_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] std::size_t cellCount() const { return std::size_t(stride_) * rows_; }

    [[nodiscard]] Cell cell(Point p) const { return (p.y + 1) * stride_ + p.x + 1; }
    [[nodiscard]] Point point(Cell cell) const {
        const int row = int(cell * reciprocal_ >> shift); // cell / stride_, without dividing
        return {int(cell) - row * stride_ - 1, row - 1};
    }
    [[nodiscard]] Cell neighbour(Cell cell, int direction, int distance = 1) const {
        return cell + steps_[direction] * distance;
    }

private:
    static constexpr int shift = 42;

    int stride_;
    int rows_;
    std::uint64_t reciprocal_;
    std::array<int, directionCount> steps_{};
};

} // namespace pathlight
