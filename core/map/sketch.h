#pragma once

#include "core/map/grid.h"

#include <algorithm>

namespace pathlight {

// A grid as one flat array, for code that visits every cell in no fixed order.
class Sketch {
public:
    Sketch(int width, int height, Weight fill)
        : width_(width), height_(height), cells_(std::size_t(width) * height, fill) {}

    explicit Sketch(const Grid& grid) : Sketch(grid.width(), grid.height(), wall) {
        for (int y = 0; y < height_; ++y) {
            grid.read({0, y}, row(y));
        }
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] bool contains(Point p) const {
        return unsigned(p.x) < unsigned(width_) && unsigned(p.y) < unsigned(height_);
    }

    Weight& operator[](Point p) { return cells_[std::size_t(p.y) * width_ + p.x]; }
    std::span<Weight> row(int y) { return {&(*this)[{0, y}], std::size_t(width_)}; }

    // Opens the rectangle that has these two opposite corners.
    void carve(Point a, Point b) {
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
                (*this)[{x, y}] = 1;
            }
        }
    }

    [[nodiscard]] Grid toGrid() const {
        Grid grid(width_, height_);
        for (int y = 0; y < height_; ++y) {
            grid.write({0, y}, std::span(cells_).subspan(std::size_t(y) * width_, width_));
        }
        return grid;
    }

private:
    int width_;
    int height_;
    std::vector<Weight> cells_;
};

} // namespace pathlight
