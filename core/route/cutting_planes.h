// Cutting planes: inequalities that every cycle obeys but a fractional tour may violate. There are
// far too many to list, so the violated ones are looked for.
#pragma once

#include "core/route/problem.h"

namespace pathlight::route {

// How much of the leg between two stops a fractional tour drives, both ways together.
struct Link {
    int a = 0;
    int b = 0; // above `a`
    double share = 0;

    friend bool operator==(const Link&, const Link&) = default;
};

// A relaxed cycle. A stop is left and entered as much as it is visited.
struct FractionalTour {
    std::vector<Link> links;    // in order of their stops
    std::vector<double> visits; // for each stop, from 0 to 1
};

constexpr double shareTolerance = 1e-5;

constexpr bool isFraction(double share) {
    return share > shareTolerance && share < 1 - shareTolerance;
}

// Counts the legs driven within a set of stops, the stops skipped in it but for the `exempt`, and
// the `teeth` driven. A cycle counts `most` at most.
struct CuttingPlane {
    std::vector<int> stops;  // ascending
    std::vector<int> exempt; // ascending
    std::vector<Link> teeth;
    int most = 0;
};

// A fractional tour with no fractions that violates no plane is a cycle.
std::vector<CuttingPlane> violatedPlanes(const Problem& problem, const FractionalTour& tour,
                                         const Deadline& deadline);

} // namespace pathlight::route
