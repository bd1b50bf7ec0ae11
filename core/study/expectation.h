// What an algorithm's own promise demands of its answer to a query.
#pragma once

#include "core/search/solver.h"

namespace pathlight {

// The promise that these options keep between a start and an end. A heuristic that can overestimate
// leaves only some path, and with no stations the most stops come to the least cost.
Promise promiseOf(const Options& options);
constexpr Names<Promise, 5> promiseNames{
    "promise", {"some-path", "fewest-steps", "least-cost", "any-angle", "most-stops"}};

struct Expectation {
    std::optional<double> leastCost;     // on the grid; empty when there is no path
    double straightLine = 0;             // no path at any angle is shorter
    std::size_t fewestSteps = 0;         // counted only for the promise that needs it
    std::optional<double> anyAngle = {}; // the shortest, for such a path where it can be known
    bool beatsTheGrid = false;           // the path may not cost more than `leastCost`

    [[nodiscard]] double leastAtAnyAngle() const {
        return std::max(straightLine, anyAngle.value_or(0));
    }
};

// Adds what else the promise needs to the least cost from the start to the end, both open cells.
Expectation expect(Solver& solver, const Options& options, Point start, Point end,
                   std::optional<double> leastCost, const std::stop_token& stop);

// The cost above the least, or 0 when they differ by no more than scenario files round.
double gapOf(double cost, double leastCost);

// Whether a path of this cost and length is all that was promised. There must be a least cost.
bool keeps(Promise promise, const Expectation& expected, double cost, std::size_t steps);

} // namespace pathlight
