#include "core/route/plan.h"

#include "core/route/draft.h"
#include "core/route/drive.h"
#include "core/route/measure.h"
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

} // namespace

Cost budgetFor(double maxCost) {
    constexpr Cost aboveAnyRoute = infiniteCost / 2;
    return Cost(std::min((maxCost + 5e-7) * straightCost, double(aboveAnyRoute)));
}

Result planRoute(const Job& job, std::vector<Stop> stops, Planner planner, Cost budget) {
    Result draft = draftRoute(job, stops, planner, budget);
    const std::shared_ptr<const Tour> drafted = draft.found() ? tourOf(draft) : nullptr;
    if (drafted && job.recorder) {
        job.recorder->scene({.cue = Cue::Best, .cost = draft.cost, .best = drafted});
    }
    const MeasuredLegs survey = measureLegs(job, std::move(stops), drafted);
    if (!survey.complete) {
        draft.status = draft.found() ? Status::Found : Status::Stopped;
        draft.cutShort = true;
        draft.expanded = survey.expanded;
        return draft;
    }

    const Legs& legs = survey.legs;
    const std::vector<int> starts = legs.stopsThat(&Stop::isStart);
    const std::vector<int> ends = legs.stopsThat(&Stop::isEnd);
    const Cost direct = legs.leastDirect();
    BestSoFar soFar(legs, job.recorder);
    Plan plan{legs, job.deadline, soFar, budget, legs.stopsThat(&Stop::isStation)};
    // When it is the ends that are cut off, the stations are not to blame.
    std::erase_if(plan.stations, [&](int station) {
        return legs.least(starts, {station}) == infiniteCost ||
               (direct < infiniteCost && legs.least({station}, ends) == infiniteCost);
    });
    const PlanStatus verdict = direct <= budget ? planner(plan) : PlanStatus::NoRoute;

    // No deadline here, because a run that was stopped still owes its best route.
    Result result = verdict == PlanStatus::NoRoute
                        ? Result()
                        : drive(job, soFar.bestLegs(), legs.isRoundTrip(), Deadline());
    if (verdict == PlanStatus::CutShort) {
        if (beats(draft, result)) {
            result = std::move(draft);
        }
        result.cutShort = true;
        result.costBound = soFar.costBound();
        result.stopsBound = soFar.stopsBound();
    }
    result.optimal = verdict == PlanStatus::Proven;
    result.expanded = survey.expanded;
    if (direct > budget && direct < infiniteCost) {
        result.costNeeded = toReal(direct);
    }
    for (const int station : legs.stopsThat(&Stop::isStation)) {
        if (!std::ranges::binary_search(plan.stations, station)) {
            result.unreachable.push_back(legs.stop(station).entries.front());
        }
    }
    return result;
}

} // namespace pathlight::route
