#pragma once

#include "core/query/options.h"

#include <algorithm>
#include <cstdlib>

namespace pathlight {

// h: the estimated cost from a cell to the nearest target, times the heuristic weight.
class Estimate {
public:
    Estimate() = default; // zero everywhere
    // For settled options, in which the heuristic is never `Auto`.
    Estimate(const Options& options, std::span<const Point> targets);

    Cost operator()(Point from) const {
        return plain_ ? onGrid(std::abs(from.x - first_.x), std::abs(from.y - first_.y))
                      : nearest(from);
    }

private:
    template <class Length>
    [[nodiscard]] int onGrid(Length across, Length down) const {
        return perStep_ * std::max(across, down) + perDiagonal_ * std::min(across, down);
    }
    [[nodiscard]] Cost nearest(Point from) const;

    // Manhattan, octile and Chebyshev distance differ only in what a diagonal step adds.
    // The longest distance on any map fits in an int.
    std::uint16_t perStep_ = 0;
    std::uint16_t perDiagonal_ = 0;
    bool euclidean_ = false;
    double weight_ = 1;
    std::vector<std::int16_t> xs_; // of the targets, in a form that the compiler can vectorise
    std::vector<std::int16_t> ys_;
    Point first_;
    bool plain_ = true; // one target, no weight, no square root
};

// Whether the heuristic of these settled options can exceed the true cost on some map. If it
// cannot, it is also consistent: f never falls along a path.
bool canOverestimate(const Options& options);

} // namespace pathlight
