#pragma once

#include "core/map/layout.h"
#include "core/query/options.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace pathlight {

class Terrain;

// The weight by which a distance is multiplied: that of cost 1, or the lightest on the map if that
// is less, so that a distance is never too high. It is 1 on a map of whole weights.
Weight distanceWeight(const Terrain& terrain);

// A weight such as 1.1 has no exact binary form; the nudge keeps whole products whole.
constexpr Cost weighted(Cost cost, double weight) {
    return Cost(double(cost) * weight + 1e-4);
}

// h: the estimated cost from a cell to the nearest target, times the heuristic weight.
class Estimate {
public:
    using Bound = std::function<Cost(Point)>;

    // Zero everywhere.
    explicit Estimate(const Layout& layout) : layout_(layout) {}
    // A distance, on ground where no cell weighs less than `lightest`.
    Estimate(const Layout& layout, Heuristic distance, std::span<const Point> targets,
             double weight = 1, Weight lightest = 1);
    // Just what the table holds for each Cell.
    Estimate(const Layout& layout, std::shared_ptr<const std::vector<Cost>> table);

    // Raises a distance to this wherever that is more, before the weight is applied.
    void raiseTo(Bound bound);

    Cost operator()(Point from) const {
        if (!plain_) {
            return inGeneral(from);
        }
        const Cost across = std::abs(from.x - first_.x);
        const Cost down = std::abs(from.y - first_.y);
        return perStep_ * std::max(across, down) + perDiagonal_ * std::min(across, down);
    }
    Cost operator()(Cell from) const { return (*this)(layout_.point(from)); }

private:
    [[nodiscard]] Cost inGeneral(Point from) const;

    Layout layout_;
    // Manhattan, octile and Chebyshev distance differ only in what a diagonal step adds.
    Cost perStep_ = 0;
    Cost perDiagonal_ = 0;
    Point first_;
    bool plain_ = true; // one target, no weight, no square root, no bound

    Heuristic distance_ = Heuristic::Zero;
    double weight_ = 1;
    Weight lightest_ = 1;
    std::vector<std::int16_t> xs_; // of the targets, in a form that the compiler can vectorise
    std::vector<std::int16_t> ys_;
    std::vector<Bound> bounds_;
    std::shared_ptr<const std::vector<Cost>> table_;
};

// The closest distance that steps under this rule can never beat.
constexpr Heuristic tightestFor(Moves moves) {
    return moves == Moves::Straight ? Heuristic::Manhattan : Heuristic::Octile;
}

// Whether the heuristic of these settled options can exceed the true cost on some map. If it
// cannot, it is also consistent: f never falls along a path. A user's own is judged map by map.
bool canOverestimate(const Options& options);

} // namespace pathlight
