#pragma once

#include "core/map/moves.h"

#include <algorithm>
#include <optional>

namespace pathlight {

// For every cell that can reach an end: the least cost of that, and the first move on the way.
class FlowField {
public:
    // With no cell that reaches an end.
    explicit FlowField(const Grid& grid)
        : width_(grid.width()), height_(grid.height()), unit_(grid.unit()),
          words_(grid.cellCount()) {}

    // `direction` is that of the step into this cell on the way out from the end.
    void set(Point cell, Cost cost, int direction) {
        words_[indexOf(cell)] = (cost + 1) * directionCount + direction;
        highest_ = std::max(highest_, cost);
    }

    // Nothing for a wall, a cell that is cut off, or one off the map.
    [[nodiscard]] std::optional<double> cost(Point cell) const {
        const Cost word = wordOf(cell);
        return word == 0 ? std::nullopt : std::optional(toReal(word / directionCount - 1, unit_));
    }
    // The neighbour to move to. Where there is no cost, and at an end, it is the cell itself.
    [[nodiscard]] Point next(Point cell) const {
        const Cost word = wordOf(cell);
        return word / directionCount <= 1 ? cell : cell - offsets[word % directionCount];
    }
    // Every cell from this one to its end. Empty if it has none.
    [[nodiscard]] std::vector<Point> pathFrom(Point cell) const {
        std::vector<Point> path;
        for (; wordOf(cell) != 0 && (path.empty() || path.back() != cell); cell = next(cell)) {
            path.push_back(cell);
        }
        return path;
    }
    [[nodiscard]] double highestCost() const { return toReal(highest_, unit_); }

private:
    [[nodiscard]] std::size_t indexOf(Point cell) const {
        return std::size_t(cell.y) * width_ + cell.x;
    }
    [[nodiscard]] Cost wordOf(Point cell) const {
        const bool isOnMap = cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
        return isOnMap ? words_[indexOf(cell)] : 0;
    }

    int width_;
    int height_;
    Unit unit_;
    std::vector<Cost> words_; // in row order
    Cost highest_ = 0;
};

} // namespace pathlight
