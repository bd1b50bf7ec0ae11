// Queries with their least costs, on a map that may change between them.
#pragma once

#include "core/map/grid.h"

#include <optional>

namespace pathlight {

struct Query {
    Point start;
    Point end;
    std::optional<double> cost; // the least; empty when there is no path
    int line = 0;               // in its scenario file; 0 for a random query

    friend bool operator==(const Query&, const Query&) = default;
};

// A rectangle of cells, in row order.
struct Patch {
    int width = 0;
    std::vector<Weight> weights;
};

struct Scenario {
    // A patch that is laid on the map before every query of a later line.
    struct Laying {
        std::size_t patch = 0;
        Point corner;
        int line = 0;
    };

    // Lays the patches of the lines from `first` up to but without `end`.
    void lay(Grid& map, int first, int end) const;
    // The queries from this one up to the next patch.
    [[nodiscard]] std::span<const Query> batchFrom(std::size_t first) const;

    Grid grid; // as it begins
    std::vector<Query> queries;
    std::vector<Patch> patches = {};
    std::vector<Laying> layings = {}; // in the order of their lines
};

} // namespace pathlight
