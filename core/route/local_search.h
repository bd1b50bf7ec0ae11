// Finds good cycles fast, with no promise of the best: take some stops out, put stops back where
// they add least, and untangle what that left crossed.
#pragma once

#include "core/map/random.h"
#include "core/route/problem.h"

namespace pathlight::route {

class LocalSearch {
public:
    // `seed` begins with the root, and may lack any number of stops.
    LocalSearch(const Problem& problem, Cycle seed);

    // The seed made whole on the first call, and from then on a variation of a recent good cycle.
    // Nothing when the stops in hand are cut off from too many others.
    std::optional<Cycle> next();

private:
    void removeStretch(Cycle& cycle, int count);
    void removeNeighbours(Cycle& cycle, int count);
    void swapStretches(Cycle& cycle);
    [[nodiscard]] bool refill(Cycle& cycle, const Group& group, bool explore);
    void untangle(Cycle& cycle) const;

    const Problem& problem_;
    const Legs& legs_;
    Random random_{1};
    Cycle current_;
    Cost currentCost_ = infiniteCost;
    bool begun_ = false;
};

} // namespace pathlight::route
