// Runs several algorithms on one map, for a table that sets them side by side.
#pragma once

#include "core/search/catalog.h"

#include <functional>

namespace pathlight {

struct CompareRow {
    Options options;
    Result result;
    // How much more the path costs than the least. An any-angle path can cost less. Empty without
    // a path, and for a route whose least cost is not known.
    std::optional<double> gap;
    // The same against the shortest at any angle, for a path that leaves the grid's moves on a map
    // that `visibility` takes.
    std::optional<double> anyAngleGap;
};

struct CompareSettings {
    // In seconds, for slow algorithms whose options set no limit.
    std::optional<double> slowLimit;
    std::stop_token stop;
    std::function<void(const CompareRow&)> onRow;  // called as each run ends
    std::function<void(const Refusal&)> onRefusal; // for a run that has no row for that reason
};

// Slow enough to need rules of its own in a comparison, as iterative deepening is.
bool isSlow(const Options& options);

// `base` once for each algorithm that applies: the routes when there are stations, the walkers
// when `base` walks, else the rest.
std::vector<Options> contenders(const Markers& markers, const Options& base);

// Runs one at a time and unrecorded, so that the times are fair, with the slow ones last.
// After a stop it gives the rows that had finished. An algorithm that refuses the map or the move
// rule is left out. Throws any other InputError as Solver does.
std::vector<CompareRow> compare(const Map& map, std::vector<Options> runs,
                                const CompareSettings& settings = {});

} // namespace pathlight
