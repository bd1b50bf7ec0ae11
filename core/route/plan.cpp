#include "core/route/plan.h"

#include "core/route/draft.h"
#include "core/route/drive.h"
#include "core/route/measure.h"
#include "core/route/reach.h"
#include "core/trace/recorder.h"

#include <algorithm>

namespace pathlight::route {
namespace {

std::shared_ptr<const Tour> tourOf(const Result& route) {
    Tour tour{
        .stops = {route.path.front()}, .cost = route.cost, .stations = int(route.stations.size())};
    for (const std::size_t end : route.legEnds) {
        tour.stops.push_back(route.path[end]);
    }
    return std::make_shared<const Tour>(std::move(tour));
}

bool beats(const Result& route, const Result& other) {
    return route.found() && std::pair(route.stations.size(), -route.cost) >
                                std::pair(other.stations.size(), -other.cost);
}

Result cutShort(Result draft, std::int64_t expanded) {
    draft.status = draft.found() ? Status::Found : Status::Stopped;
    draft.cutShort = true;
    draft.expanded = expanded;
    return draft;
}

// One flood shows how far a route could get.
Result noRoute(const Job& job, const Areas& areas, Cost budget) {
    const std::vector<Stop> stops = oneWayStops({.starts = job.markers.starts});
    return {.expanded = measureLegs(job, areas, stops, budget, nullptr).expanded};
}

Result findRoute(const Job& job, const Areas& areas, Markers markers, StopsOf stopsOf,
                 Planner planner, Cost budget) {
    Result draft = draftRoute(job, areas, stopsOf(markers), planner, budget);
    const std::shared_ptr<const Tour> drafted = draft.found() ? tourOf(draft) : nullptr;
    if (drafted && job.recorder) {
        job.recorder->scene({.cue = Cue::Best, .cost = draft.cost, .best = drafted});
    }
    std::int64_t expanded = 0;
    if (budget != noBudget) {
        StationsInRange range = stationsInRange(job, markers.stations, budget);
        expanded = range.expanded;
        if (!range.complete) {
            return cutShort(std::move(draft), expanded);
        }
        markers.stations = std::move(range.stations);
    }
    const MeasuredLegs measured = measureLegs(job, areas, stopsOf(markers), budget, drafted);
    expanded += measured.expanded;
    if (!measured.complete) {
        return cutShort(std::move(draft), expanded);
    }

    BestSoFar soFar(measured.legs, job.recorder);
    const PlanStatus status = planner({measured.legs, job.deadline, soFar, budget});
    // No deadline here, because a run that was stopped still owes its best route.
    Result result = drive(job, soFar.bestLegs(), measured.legs.isRoundTrip(), Deadline());
    if (status == PlanStatus::CutShort) {
        if (beats(draft, result)) {
            result = std::move(draft);
        }
        result.cutShort = true;
        result.costBound = soFar.costBound();
        result.stopsBound = soFar.stopsBound();
    }
    result.optimal = status == PlanStatus::Proven;
    result.expanded = expanded;
    return result;
}

} // namespace

Result planRoute(const Job& job, StopsOf stopsOf, Planner planner, Cost budget) {
    const std::optional<Areas> areas = Areas::find(job);
    if (!areas) {
        return cutShort({}, 0);
    }
    Markers markers = job.markers;
    markers.stations = reachableStations(job.markers, *areas);
    bool possible = reachesEnd(markers, *areas);
    std::optional<double> costNeeded;
    if (possible && budget == noBudget) {
        markers.stations = largestPart(markers.stations, *areas);
        possible = markers.stations == job.markers.stations;
    } else if (possible) {
        const std::optional<Cost> direct = directCost(job);
        if (!direct) {
            return cutShort({}, 0);
        }
        if (*direct > budget) {
            possible = false;
            costNeeded = toReal(*direct);
        }
    }

    Result result = possible ? findRoute(job, *areas, markers, stopsOf, planner, budget)
                             : noRoute(job, *areas, budget);
    result.costNeeded = costNeeded;
    std::ranges::set_difference(job.markers.stations, markers.stations,
                                std::back_inserter(result.unreachable));
    return result;
}

} // namespace pathlight::route
