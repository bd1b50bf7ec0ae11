#include "core/route/plan.h"

#include "core/engine/paths.h"
#include "core/route/draft.h"
#include "core/route/drive.h"
#include "core/route/measure.h"
#include "core/route/reach.h"

#include <algorithm>

namespace pathlight::route {
namespace {

Tour tourOf(const Terrain& terrain, const Result& route) {
    Tour tour{.cost = route.cost, .stations = int(route.stations.size())};
    std::size_t begin = 0;
    for (const std::size_t end : route.legEnds) {
        const auto leg = std::span(route.path).subspan(begin, end + 1 - begin);
        addLeg(tour.legs, {leg.front(), leg.back()}, pathCost(terrain, leg));
        begin = end;
    }
    return tour;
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
    LegMeter meter(job, areas, oneWayStops({.starts = job.markers.starts}), budget);
    meter.measure(nullptr);
    return {.expanded = meter.expanded()};
}

Result findRoute(const Job& job, const Areas& areas, Markers markers, StopsOf stopsOf,
                 Planner planner, Cost budget) {
    Result draft = draftRoute(job, areas, stopsOf(markers), planner, budget);
    std::optional<Tour> drafted;
    if (draft.found() && job.recorder) {
        drafted = tourOf(job.terrain, draft);
        tell(*job.recorder,
             {.cue = step::best,
              .phase = Phase::Prepare,
              .sentence = "A first draft, ordered as if there were no walls or weights, has " +
                          drafted->summary() + '.'},
             &*drafted);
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
    LegMeter meter(job, areas, stopsOf(markers), budget);
    const Tour* first = drafted ? &*drafted : nullptr;
    if (!meter.measure(first)) {
        return cutShort(std::move(draft), expanded + meter.expanded());
    }

    // A route that is the best by the bounds, and whose own legs are all measured, is the best.
    const Legs& legs = meter.legs();
    BestSoFar soFar(legs, job.recorder, job.options.maxCost, job.terrain.grid().unit());
    PlanStatus status = planner({legs, job.deadline, soFar, budget});
    while (status != PlanStatus::CutShort && !legs.isMeasured(soFar.best())) {
        if (meter.measureFurther(soFar.best(), soFar.shown() ? soFar.shown() : first)) {
            soFar.beginAgain();
            status = planner({legs, job.deadline, soFar, budget});
        } else {
            status = PlanStatus::CutShort;
        }
    }
    // No deadline here, because a run that was stopped still owes its best route.
    Result result = drive(job, soFar.bestLegs(), legs.isRoundTrip(), Deadline());
    if (status == PlanStatus::CutShort) {
        if (beats(draft, result)) {
            result = std::move(draft);
        }
        result.cutShort = true;
        result.costBound = soFar.costBound();
        result.stopsBound = soFar.stopsBound();
    }
    result.optimal = status == PlanStatus::Proven;
    result.expanded = expanded + meter.expanded();
    return result;
}

} // namespace

Result planRoute(const Job& job, StopsOf stopsOf, Planner planner, Cost budget) {
    const std::optional<Areas> areas = Areas::find(job.terrain, job.options.moves, job.deadline);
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
            costNeeded = toReal(*direct, job.terrain.grid().unit());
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
