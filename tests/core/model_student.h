// A best-first search as students write it, with switches for their habits and mistakes. It uses
// none of the solvers' code.
#pragma once

#include "core/study/check.h"
#include "tests/support/reference.h"

namespace pathlight::test {

struct ModelStudent {
    std::string algorithm = "astar"; // or dijkstra, or bfs
    bool printsOldEntries = false;
    bool pushesAlways = false; // it marks a cell when it pops it
    bool hasClosedSet = true;
    bool printsEnd = true;
    bool printsNumbers = false; // and its path and cost
    bool countsInTens = false;
    std::optional<Cause> mistake = {};
    double hFactor = 1; // a mistake that has no name

    // For a map with one start and one end. Ties are broken by chance.
    [[nodiscard]] Submission run(const Map& map, Moves moves, Random& random) const;
};

} // namespace pathlight::test
