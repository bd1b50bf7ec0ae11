#include "core/route/reach.h"

#include "core/algorithms/astar.h"
#include "core/engine/flood.h"
#include "core/engine/heuristic.h"

#include <algorithm>

namespace pathlight::route {

bool reachesEnd(const Markers& markers, const Areas& areas) {
    return markers.ends.empty() || std::ranges::any_of(markers.starts, [&](Point start) {
               return areas.joins(start, markers.ends);
           });
}

std::vector<Point> reachableStations(const Markers& markers, const Areas& areas) {
    const bool needsEnd = !markers.ends.empty() && reachesEnd(markers, areas);
    std::vector<Point> stations = markers.stations;
    std::erase_if(stations, [&](Point station) {
        return !areas.joins(station, markers.starts) ||
               (needsEnd && !areas.joins(station, markers.ends));
    });
    return stations;
}

std::vector<Point> largestPart(const std::vector<Point>& stations, const Areas& areas) {
    std::vector<Point> largest;
    for (const Point station : stations) {
        std::vector<Point> part = stations;
        std::erase_if(part, [&](Point other) { return areas.of(other) != areas.of(station); });
        if (part.size() > largest.size()) {
            largest = std::move(part);
        }
    }
    return largest;
}

std::optional<Cost> directCost(const Job& job) {
    if (job.markers.ends.empty()) {
        return 0;
    }
    const Options options{.moves = job.options.moves, .heuristic = tightestFor(job.options.moves)};
    const Markers markers{job.markers.starts, job.markers.ends};
    const Estimate toEnds(job.terrain, options.heuristic, markers.ends, 1,
                          distanceWeight(job.terrain));
    const Result direct = astarSearch({job.terrain, job.workspace, markers, options, toEnds,
                                       job.toStarts, job.deadline, nullptr});
    if (!direct.found()) {
        return std::nullopt;
    }
    Cost cost = 0;
    for (std::size_t i = 1; i < direct.path.size(); ++i) {
        const Point step = direct.path[i] - direct.path[i - 1];
        cost += (step.x != 0 && step.y != 0 ? diagonalCost : straightCost) *
                job.terrain.grid().at(direct.path[i]);
    }
    return cost;
}

StationsInRange stationsInRange(const Job& job, const std::vector<Point>& stations, Cost budget) {
    StationsInRange range{stations};
    std::map<Point, Cost> spent;
    const auto keepWithinBudget = [&](const std::vector<Point>& sources, Side side) {
        if (sources.empty() || range.stations.empty() || !range.complete) {
            return;
        }
        Flood flood(job.terrain, job.options.moves, side);
        range.complete = flood.run(sources, range.stations, job.deadline, budget);
        range.expanded += flood.expanded();
        std::erase_if(range.stations, [&](Point station) {
            return (spent[station] += flood.cost(station)) > budget;
        });
    };
    keepWithinBudget(job.markers.starts, Side::Forward);
    keepWithinBudget(job.markers.ends, Side::Backward);
    return range;
}

} // namespace pathlight::route
