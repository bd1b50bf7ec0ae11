// The cheapest route through every station, to an end or there and back.
#include "core/route/cycle_search.h"
#include "core/route/plan.h"
#include "core/route/routes.h"

#include <algorithm>

namespace pathlight {
namespace {

using namespace route;

std::vector<int> joinedTo(const Legs& legs, int stop, std::vector<int> others) {
    std::erase_if(others, [&](int other) { return !legs.joins(stop, other); });
    return others;
}

PlanStatus findCheapest(const Plan& plan, const Problem& problem) {
    Cost entries = 0; // a weak bound to begin with
    for (const int station : plan.stations) {
        entries += plan.legs.cheapestEntry(station);
    }
    plan.soFar.boundCost(double(entries));
    CycleSearch search(problem, CycleSearch::Goal::Cheapest, plan.budget, plan.soFar,
                       plan.deadline);
    search.improve();
    if (!plan.legs.isMeasured(plan.soFar.best())) {
        return PlanStatus::Unproven; // a proof would be wasted
    }
    return search.prove() ? PlanStatus::Proven : PlanStatus::CutShort;
}

PlanStatus planVisitAll(const Plan& plan) {
    if (plan.stations.empty()) {
        plan.soFar.improve({0});
        return PlanStatus::Proven;
    }
    return findCheapest(plan, {plan.legs, {{{0}, 1}, {plan.stations, int(plan.stations.size())}}});
}

Cycle cheapestThereAndBack(const Legs& legs) {
    Cycle best;
    for (const int start : legs.stopsThat(&Stop::isStart)) {
        for (const int end : legs.stopsThat(&Stop::isEnd)) {
            if (best.empty() || legs.cost({start, end}) < legs.cost(best)) {
                best = {start, end};
            }
        }
    }
    return best;
}

// Marks the stops of `firsts` and `seconds` that a cheapest trip could use after this station: on
// the way to each other one, the best of the firsts, and the best pair of a first and a second.
void markUseful(const Plan& plan, int station, const std::vector<int>& firsts,
                const std::vector<int>& seconds, std::vector<bool>& useful) {
    const Legs& legs = plan.legs;
    std::vector<int> firstBefore(legs.stopCount());
    std::vector<Cost> costTo(legs.stopCount());
    for (const std::vector<int>* stops : {&plan.stations, &seconds}) {
        for (const int stop : *stops) {
            const auto through = [&](int first) {
                return legs.cost(station, first) + legs.cost(first, stop);
            };
            firstBefore[stop] = std::ranges::min(firsts, {}, through);
            costTo[stop] = through(firstBefore[stop]);
        }
    }
    for (const int next : plan.stations) {
        const int second = std::ranges::min(
            seconds, {}, [&](int stop) { return costTo[stop] + legs.cost(stop, next); });
        useful[firstBefore[next]] = useful[firstBefore[second]] = useful[second] = true;
    }
}

PlanStatus planRoundTrip(const Plan& plan) {
    const Legs& legs = plan.legs;
    if (plan.stations.empty()) {
        plan.soFar.improve(cheapestThereAndBack(legs));
        return PlanStatus::Proven;
    }
    std::vector<int> starts = joinedTo(legs, plan.stations.front(), legs.stopsThat(&Stop::isStart));
    std::vector<int> ends = joinedTo(legs, plan.stations.front(), legs.stopsThat(&Stop::isEnd));

    // Among few stations, most of a long row of starts or ends are never the best choice.
    std::vector<bool> useful(legs.stopCount());
    for (const int station : plan.stations) {
        if (ends.empty()) {
            markUseful(plan, station, starts, starts, useful);
        } else {
            markUseful(plan, station, starts, ends, useful);
            markUseful(plan, station, ends, starts, useful);
        }
        if (plan.deadline.passed()) {
            break; // those marked so far will do for a first trip
        }
    }
    std::erase_if(starts, [&](int stop) { return !useful[stop]; });
    std::erase_if(ends, [&](int stop) { return !useful[stop]; });
    Problem problem{legs, {{plan.stations, int(plan.stations.size())}, {starts, 1}}};
    if (!ends.empty()) {
        problem.groups.push_back({ends, 1});
    }
    return findCheapest(plan, problem);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return routeNarrator(options, false,
                         {{"list the starts, stations and ends", {cue::start}},
                          {"if one is out of reach: no route", {cue::noPath}},
                          {"measure the cost between the stops", {step::flood}},
                          {"change a few legs of a good route", {step::candidate}},
                          {"  if that is cheaper, keep it", {step::best}},
                          {"put all other routes in one set"},
                          {"while a set is left:"},
                          {"  find the least its routes could cost", {step::bound}},
                          {"  if none can win, drop the set", {step::cut}},
                          {"  else split it: with a leg, and without", {step::branch}},
                          {"drive the best route", {cue::found}}});
}

} // namespace

Algorithm visitAll() {
    return {
        .name = "visit-all",
        .title = "Visit all stations",
        .summary =
            "Finds the cheapest order in which to visit every station, and then an end if there is one.",
        .promise = Promise::LeastCost,
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .run = [](const Job& job) { return planRoute(job, oneWayStops, planVisitAll); },
        .narrator = narrator,
        .declines = {&setting::nearest},
    };
}

Algorithm roundTrip() {
    return {
        .name = "round-trip",
        .title = "Round trip",
        .summary =
            "Finds the cheapest way past every station, and an end if there is one, and back to the start.",
        .promise = Promise::LeastCost,
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .run = [](const Job& job) { return planRoute(job, roundTripStops, planRoundTrip); },
        .narrator = narrator,
        .declines = {&setting::nearest},
    };
}

} // namespace pathlight
