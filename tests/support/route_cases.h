// Route problems for the tests and the benchmark.
#pragma once

#include "core/map/map.h"
#include "core/query/options.h"

namespace pathlight::test {

// A row of tests/cases/routes.tsv, whose answer OR-tools CP-SAT has proven.
struct RouteCase {
    std::string name;
    Map map;
    Options options;
    std::size_t stationsVisited = 0;
    double leastCost = 0;
    double cpSatSeconds = 0;
};

std::vector<RouteCase> routeCases();

// A start, an end and stations on random cells that are all joined.
Markers scatterMarkers(const Grid& grid, Moves moves, int stations, std::uint64_t seed);

// A map like those of the cases: 64x48, one fifth wall, and for two seeds in three, patches of
// weights.
Map routeMap(Moves moves, int stations, std::uint64_t seed);

} // namespace pathlight::test
