#pragma once

#include "core/map/layout.h"

#include <algorithm>
#include <bitset>

namespace pathlight {

// A few cells, such as the ends, that every expanded cell is checked against.
class CellSet {
public:
    CellSet(const Layout& layout, std::span<const Point> points) {
        for (const Point point : points) {
            cells_.push_back(layout.cell(point));
            maybe_[cells_.back() % maybe_.size()] = true;
        }
        std::ranges::sort(cells_);
        cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
        if (!cells_.empty()) {
            first_ = cells_.front();
            span_ = cells_.back() - first_;
        }
    }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell - first_ <= span_ && maybe_[cell % maybe_.size()] &&
               std::ranges::binary_search(cells_, cell);
    }
    [[nodiscard]] std::size_t size() const { return cells_.size(); }

private:
    std::vector<Cell> cells_;
    std::bitset<4096> maybe_; // rules out most cells faster than a search
    Cell first_ = noCell;
    Cell span_ = 0;
};

} // namespace pathlight
