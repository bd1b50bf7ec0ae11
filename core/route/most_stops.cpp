// The most stations within a budget, then the least cost. It asks for a route with one more station
// until there is none, and then for the cheapest route with as many as the last.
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
    return planRoute(job, oneWayStops, planMostStops, budgetFor(job.options.maxCost));
}

} // namespace

Algorithm mostStops() {
    return {
        .name = "most-stops",
        .title = "Most stops",
        .summary = "Visits as many stations as the maximum cost allows, as cheaply as it can.",
        .promise = Promise::MostStops,
        .order = Order::Route,
        .settings = {&setting::maxCost},
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .pseudocode =
            {
                {"limit = the maximum cost", {Cue::Start}},
                {"flood from each stop to measure the legs", {Cue::Flood}},
                {"if the end is beyond the limit: no route", {Cue::NoPath}},
                {"seek one more station, at last a lower cost:"},
                {"  change a few stops of a good route", {Cue::Candidate}},
                {"  if it is within the limit: best = it", {Cue::Best}},
                {"  for each set of such routes:"},
                {"    bound = the least that they cost", {Cue::Bound}},
                {"    if bound > limit: drop the set", {Cue::Cut}},
                {"    else: split it in two", {Cue::Branch}},
                {"return best", {Cue::Found}},
            },
        .run = run,
    };
}

} // namespace pathlight
