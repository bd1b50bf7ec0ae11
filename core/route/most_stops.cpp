// The most stations within a budget, then the least cost. It asks for a route with one more station
// until there is none, and then for the cheapest route with as many as the last.
#include "core/engine/terrain.h"
#include "core/route/cycle_search.h"
#include "core/route/plan.h"
#include "core/route/routes.h"

#include <algorithm>
#include <numeric>

namespace pathlight {
namespace {

using namespace route;

// A weak bound to begin with: each station visited has to be entered.
int mostAffordable(const Legs& legs, const std::vector<int>& stations, Cost budget) {
    std::vector<Cost> entries(stations.size());
    std::ranges::transform(stations, entries.begin(),
                           [&](int station) { return legs.cheapestEntry(station); });
    std::ranges::sort(entries);
    std::partial_sum(entries.begin(), entries.end(), entries.begin());
    return int(std::ranges::upper_bound(entries, budget) - entries.begin());
}

PlanStatus planMostStops(const Plan& plan) {
    const Legs& legs = plan.legs;
    BestSoFar& soFar = plan.soFar;
    std::vector<int> inRange = plan.stations;
    std::erase_if(inRange, [&](int station) { return legs.cost({0, station}) > plan.budget; });
    soFar.boundStops(mostAffordable(legs, inRange, plan.budget));
    soFar.improve({0});
    if (inRange.empty()) {
        return PlanStatus::Proven;
    }

    const auto visited = [&] { return int(soFar.best().size()) - 1; };
    const auto search = [&](CycleSearch::Goal goal, int stations, Cost limit) {
        return CycleSearch({legs, {{{0}, 1}, {inRange, stations}}}, goal, limit, soFar,
                           plan.deadline);
    };
    const auto searchCheaper = [&] {
        return search(CycleSearch::Goal::Cheapest, visited(), legs.cost(soFar.best()) - 1);
    };

    while (visited() < soFar.stopsBound()) {
        CycleSearch more = search(CycleSearch::Goal::OneMoreStop, visited() + 1, plan.budget);
        more.improve();
        if (more.found()) {
            continue;
        }
        // The proof may outlast the time limit, so the route in hand is polished first.
        searchCheaper().improve();
        if (!more.prove()) {
            return PlanStatus::CutShort;
        }
        if (!more.found()) {
            soFar.boundStops(visited());
        }
    }
    CycleSearch cheaper = searchCheaper();
    cheaper.improve();
    return cheaper.prove() ? PlanStatus::Proven : PlanStatus::CutShort;
}

Result run(const Job& job) {
    return planRoute(job, oneWayStops, planMostStops,
                     budgetFor(job.options.maxCost, job.terrain.grid().unit()));
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return routeNarrator(options, true,
                         {{"keep the stations within range", {cue::start}},
                          {"measure the cost between the stops", {step::flood}},
                          {"if the end is out of range: no route", {cue::noPath}},
                          {"repeat, to fit in one more station"},
                          {"or, once none fits, to save fuel:"},
                          {"  change a few stops of a good route", {step::candidate}},
                          {"  if that is better, keep it", {step::best}},
                          {"  for each set of other routes:"},
                          {"    find the least they could cost", {step::bound}},
                          {"    if none can win, drop the set", {step::cut}},
                          {"    else split it in two", {step::branch}},
                          {"drive the best route", {cue::found}}});
}

} // namespace

Algorithm mostStops() {
    return {
        .name = "most-stops",
        .title = "Most stops",
        .summary = "Visits as many stations as the maximum cost allows, as cheaply as it can.",
        .promise = Promise::MostStops,
        .settings = {&setting::maxCost},
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .run = run,
        .narrator = narrator,
        .declines = {&setting::nearest},
    };
}

} // namespace pathlight
