// What was found when a user's own heuristic was held against the true costs on one map.
#pragma once

#include "core/map/moves.h"

#include <vector>

namespace pathlight {

// It covers the cells that can reach an end. For a search both ways it also covers the estimate
// back to the starts.
struct Audit {
    struct Fault {
        Point cell;
        Point next;            // for a step: where it leads
        double h = 0;          // of the cell
        double nextH = 0;      // for a step
        double cost = 0;       // of the step, or else the least from the cell to an end
        bool backward = false; // it is the estimate back to the starts
        Cost excess = 0;
    };

    struct Faults {
        std::int64_t count = 0;
        Fault worst;
    };

    struct Marks {
        bool overestimated = false;
        Directions inconsistent = 0; // steps out of the cell
    };

    Faults overestimates;     // cells whose h is above the least cost to an end
    Faults inconsistencies;   // steps over which h falls by more than they cost
    int width = 0;            // of the map
    std::vector<Marks> marks; // in row order

    [[nodiscard]] bool admissible() const { return overestimates.count == 0; }
    [[nodiscard]] bool consistent() const { return inconsistencies.count == 0; }
    [[nodiscard]] Marks at(Point cell) const { return marks[std::size_t(cell.y) * width + cell.x]; }

    // Such as "Not admissible in 3 cells: at (1,2) h is 9, and the true cost is 7."
    [[nodiscard]] std::string admissibleSentence() const;
    [[nodiscard]] std::string consistentSentence() const;
};

} // namespace pathlight
