#include "core/search/heuristic.h"

#include <cmath>

namespace pathlight {

Estimate::Estimate(const Options& options, std::span<const Point> targets) {
    if (options.heuristic == Heuristic::Zero || targets.empty()) {
        return;
    }
    perStep_ = straightCost;
    if (options.heuristic == Heuristic::Chebyshev) {
        saving_ = straightCost;
    } else if (options.heuristic == Heuristic::Octile) {
        saving_ = 2 * straightCost - diagonalCost;
    }
    euclidean_ = options.heuristic == Heuristic::Euclidean;
    weight_ = options.heuristicWeight;
    first_ = targets.front();
    plain_ = targets.size() == 1 && weight_ == 1 && !euclidean_;
    if (!plain_) {
        targets_.assign(targets.begin(), targets.end());
    }
}

Cost Estimate::nearest(Point from) const {
    Cost least = infiniteCost;
    for (const Point target : targets_) {
        const Point gap = from - target;
        least = std::min(least, euclidean_ ? gap.x * gap.x + gap.y * gap.y : onGrid(gap));
    }
    const double distance =
        euclidean_ ? std::floor(std::sqrt(least) * straightCost) : double(least);
    // A weight such as 1.1 has no exact binary form; the nudge keeps whole products whole.
    return Cost(distance * weight_ + 1e-4);
}

bool canOverestimate(const Options& options) {
    // Each heuristic is a norm, so it is enough that no single step is overestimated.
    const Estimate estimate(options, std::array{Point{0, 0}});
    const bool tooHeavy = options.heuristic != Heuristic::Zero && options.heuristicWeight > 1;
    return tooHeavy || (options.moves != Moves::Straight && estimate({1, 1}) > diagonalCost);
}

} // namespace pathlight
