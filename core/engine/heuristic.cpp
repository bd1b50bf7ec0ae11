#include "core/engine/heuristic.h"

#include "core/engine/weight_counts.h"

#include <cmath>
#include <limits>
#include <utility>

namespace pathlight {
namespace {

constexpr std::uint16_t addedByDiagonal(Heuristic distance) {
    return distance == Heuristic::Manhattan ? straightCost
           : distance == Heuristic::Octile  ? diagonalCost - straightCost
                                            : 0;
}

} // namespace

Weight distanceWeight(const Terrain& terrain) {
    const Weight plain = terrain.grid().unit().plain();
    return plain == 1 ? plain
                      : std::min(plain, terrain.table<WeightCounts>(Deadline())->lightest());
}

Estimate::Estimate(const Layout& layout, Heuristic distance, std::span<const Point> targets,
                   double weight, Weight lightest)
    : layout_(layout) {
    if (distance == Heuristic::Zero || targets.empty()) {
        return;
    }
    perStep_ = straightCost * lightest;
    perDiagonal_ = Cost{addedByDiagonal(distance)} * lightest;
    first_ = targets.front();
    plain_ = targets.size() == 1 && weight == 1 && distance != Heuristic::Euclidean;
    distance_ = distance;
    weight_ = weight;
    lightest_ = lightest;
    for (const Point target : targets.first(plain_ ? 0 : targets.size())) {
        xs_.push_back(std::int16_t(target.x));
        ys_.push_back(std::int16_t(target.y));
    }
}

Estimate::Estimate(const Layout& layout, std::shared_ptr<const std::vector<Cost>> table)
    : layout_(layout), plain_(false), table_(std::move(table)) {}

void Estimate::raiseTo(Bound bound) {
    if (std::exchange(plain_, false)) {
        xs_ = {std::int16_t(first_.x)};
        ys_ = {std::int16_t(first_.y)};
    }
    bounds_.push_back(std::move(bound));
}

Cost Estimate::inGeneral(Point from) const {
    if (table_) {
        return (*table_)[layout_.cell(from)];
    }
    // The longest distance on any map fits in an int.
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
    const auto squared = [](auto across, auto down) { return across * across + down * down; };
    const auto onGrid = [added = addedByDiagonal(distance_)](auto across, auto down) {
        return std::uint16_t{straightCost} * std::max(across, down) +
               added * std::min(across, down);
    };
    Cost least = distance_ == Heuristic::Zero ? 0
                 : distance_ == Heuristic::Euclidean
                     ? Cost(std::sqrt(lowest(squared)) * straightCost)
                     : lowest(onGrid);
    least *= lightest_;
    for (const Bound& bound : bounds_) {
        least = std::max(least, bound(from));
    }
    return weighted(least, weight_);
}

bool canOverestimate(const Options& options) {
    if (options.hasOwnHeuristic()) {
        return true;
    }
    // Each distance is a norm, so it is enough that no single step is overestimated.
    const Cost diagonal = straightCost + addedByDiagonal(options.heuristic);
    return options.heuristic != Heuristic::Zero &&
           (options.heuristicWeight > 1 ||
            (options.moves != Moves::Straight &&
             weighted(diagonal, options.heuristicWeight) > diagonalCost));
}

} // namespace pathlight
