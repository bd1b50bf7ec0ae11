#include "core/engine/heuristic.h"

#include <cmath>
#include <limits>

namespace pathlight {

Estimate::Estimate(const Options& options, std::span<const Point> targets) {
    if (options.heuristic == Heuristic::Zero || targets.empty()) {
        return;
    }
    perStep_ = straightCost;
    if (options.heuristic == Heuristic::Manhattan) {
        perDiagonal_ = straightCost;
    } else if (options.heuristic == Heuristic::Octile) {
        perDiagonal_ = diagonalCost - straightCost;
    }
    euclidean_ = options.heuristic == Heuristic::Euclidean;
    weight_ = options.heuristicWeight;
    first_ = targets.front();
    plain_ = targets.size() == 1 && weight_ == 1 && !euclidean_;
    if (!plain_) {
        for (const Point target : targets) {
            xs_.push_back(std::int16_t(target.x));
            ys_.push_back(std::int16_t(target.y));
        }
    }
}

Cost Estimate::nearest(Point from) const {
    const auto lowest = [&](auto measure) {
        const auto gap = [](std::int16_t a, std::int16_t b) {
            return std::uint16_t(std::max(a, b) - std::min(a, b));
        };
        int least = std::numeric_limits<int>::max();
        for (std::size_t i = 0; i < xs_.size(); ++i) {
            least = std::min(least, measure(gap(xs_[i], from.x), gap(ys_[i], from.y)));
        }
        return least;
    };
    const int least =
        euclidean_ ? lowest([](auto across, auto down) { return across * across + down * down; })
                   : lowest([&](auto across, auto down) { return onGrid(across, down); });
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
