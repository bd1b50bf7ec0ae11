#pragma once

#include "core/search/options.h"

#include <algorithm>
#include <cstdlib>

namespace pathlight {

// h: the estimated cost from a cell to the nearest target, times the heuristic weight.
class Estimate {
public:
    Estimate() = default; // zero everywhere
    // For settled options, in which the heuristic is never `Auto`.
    Estimate(const Options& options, std::span<const Point> targets);

    Cost operator()(Point from) const { return plain_ ? onGrid(from - first_) : nearest(from); }

private:
    [[nodiscard]] Cost onGrid(Point gap) const {
        const int across = std::abs(gap.x);
        const int down = std::abs(gap.y);
        return perStep_ * (across + down) - saving_ * std::min(across, down);
    }
    [[nodiscard]] Cost nearest(Point from) const;

    // Manhattan, octile and Chebyshev distance differ only in what a diagonal saves.
    Cost perStep_ = 0;
    Cost saving_ = 0;
    bool euclidean_ = false;
    double weight_ = 1;
    std::vector<Point> targets_;
    Point first_;
    bool plain_ = true; // one target, no weight, no square root
};

// Whether the heuristic of these settled options can exceed the true cost on some map. If it
// cannot, it is also consistent: f never falls along a path.
bool canOverestimate(const Options& options);

} // namespace pathlight
