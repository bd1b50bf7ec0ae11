#include "core/route/drive.h"

#include "core/algorithms/jps.h"
#include "core/engine/heuristic.h"
#include "core/engine/paths.h"

#include <algorithm>

namespace pathlight::route {
namespace {

// A station is visited when the path first touches it, even on its way to another.
void listVisits(const Markers& markers, bool roundTrip, Result& result) {
    std::vector<Point> stationsLeft = markers.stations;
    bool endLeft = roundTrip;
    for (std::size_t step = 0; step < result.path.size(); ++step) {
        const Point cell = result.path[step];
        if (std::ranges::binary_search(stationsLeft, cell)) {
            std::erase(stationsLeft, cell);
            result.stations.push_back(cell);
            result.legEnds.push_back(step);
        }
        if (endLeft && std::ranges::binary_search(markers.ends, cell)) {
            endLeft = false;
            result.legEnds.push_back(step);
        }
    }
    // Without an end, the leg to the last station is the last.
    const bool finished =
        markers.ends.empty() && !result.legEnds.empty() && result.legEnds.back() == result.steps();
    if (!finished) {
        result.legEnds.push_back(result.steps());
    }
}

} // namespace

// One jump point search a leg is far cheaper than keeping the floods.
Result drive(const Job& job, const std::vector<Leg>& legs, bool roundTrip,
             const Deadline& deadline) {
    const Options options{.moves = job.options.moves, .heuristic = tightestFor(job.options.moves)};
    Result route{.status = Status::Found, .path = {legs.front().from}};
    for (const Leg& leg : legs) {
        const Markers markers{{leg.from}, {leg.to}};
        const Estimate toEnd(job.terrain, options.heuristic, markers.ends, 1,
                             distanceWeight(job.terrain));
        const Result part = jumpPointSearch(
            {job.terrain, job.workspace, markers, options, toEnd, job.toStarts, deadline, nullptr});
        if (!part.found()) {
            return {};
        }
        route.path.insert(route.path.end(), part.path.begin() + 1, part.path.end());
    }
    route.cost = pathCost(job.terrain, route.path);
    listVisits(job.markers, roundTrip, route);
    return route;
}

} // namespace pathlight::route
