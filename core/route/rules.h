// Rules that every cycle obeys but a mixture of fractions of legs may break. There are far too many
// to list, so the broken ones are looked for. (Textbooks call them cutting planes.)
#pragma once

#include "core/route/problem.h"

namespace pathlight::route {

// How much of the leg between two stops a mixture drives, both ways together.
struct Link {
    int a = 0;
    int b = 0; // above `a`
    double share = 0;

    friend bool operator==(const Link&, const Link&) = default;
};

// A relaxed cycle. A stop is left and entered as much as it is visited.
struct Mixture {
    std::vector<Link> links;    // in order of their stops
    std::vector<double> visits; // for each stop, from 0 to 1
};

constexpr double shareTolerance = 1e-5;

constexpr bool isFraction(double share) {
    return share > shareTolerance && share < 1 - shareTolerance;
}

// Counts the legs driven within a set of stops, the stops skipped in it but for the `exempt`, and
// the `teeth` driven. A cycle counts `most` at most.
struct Rule {
    std::vector<int> stops;  // ascending
    std::vector<int> exempt; // ascending
    std::vector<Link> teeth;
    int most = 0;
};

// A mixture with no fractions that breaks no rule is a cycle.
std::vector<Rule> brokenRules(const Problem& problem, const Mixture& mixture,
                              const Deadline& deadline);

} // namespace pathlight::route
