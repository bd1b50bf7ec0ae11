// Greedy insertion: take the most promising station, and fit it in if the budget allows.
#include "core/route/plan.h"
#include "core/route/routes.h"

#include <algorithm>

namespace pathlight {
namespace {

using namespace route;

struct StationScore {
    int station = 0;
    Cost g = 0;
    Cost h = 0;

    // f = 0.4 g + 0.6 h, in whole numbers so that ties are exact.
    [[nodiscard]] Cost fiveF() const { return 2 * g + 3 * h; }
};

// Leaves out the stations that walls or the budget part from the route.
std::vector<StationScore> score(const Legs& legs, const Cycle& route,
                                const std::vector<int>& stations) {
    const int last = route.back();
    const Cost upToLast = legs.cost(route) - legs.cost(last, 0);
    std::vector<StationScore> scores;
    for (const int station : stations) {
        if (legs.joins(last, station)) {
            scores.push_back({station, upToLast + legs.cost(last, station), legs.cost(station, 0)});
        }
    }
    return scores;
}

PlanStatus planGreedily(const Plan& plan) {
    const Legs& legs = plan.legs;
    BestSoFar& soFar = plan.soFar;
    const auto cellOf = [&](int station) { return legs.stop(station).entries.front(); };

    soFar.improve({0});
    std::vector<int> left = plan.stations;
    for (;;) {
        Cycle route = soFar.best();
        const std::vector<StationScore> scores = score(legs, route, left);
        if (scores.empty()) {
            return PlanStatus::Unproven;
        }
        const int station = std::ranges::min(scores, {}, &StationScore::fiveF).station;
        std::erase(left, station);

        Note scoring{.cue = Cue::Score, .cell = cellOf(station)};
        for (const StationScore& each : scores) {
            scoring.scores.push_back(
                {cellOf(each.station), toReal(each.g), toReal(each.h), toReal(each.fiveF()) / 5});
        }
        soFar.show(std::move(scoring));

        route.insert(route.begin() + legs.cheapestInsertion(route, station).position, station);
        if (const Cost cost = legs.cost(route); cost <= plan.budget) {
            soFar.improve(route, {.cue = Cue::Insert, .cell = cellOf(station)});
        } else {
            soFar.show({.cue = Cue::Skip, .cell = cellOf(station), .cost = toReal(cost)}, route);
        }
    }
}

Result run(const Job& job) {
    Result result = planRoute(job, oneWayStops, planGreedily, budgetFor(job.options.maxCost));
    // With no station to choose, it is a search for the shortest path.
    result.optimal = result.found() && result.unreachable == job.markers.stations;
    return result;
}

} // namespace

Algorithm greedyStops() {
    return {
        .name = "greedy-stops",
        .title = "Greedy stops",
        .summary =
            "Adds the most promising station while the maximum cost allows; it may miss some.",
        .promise = Promise::SomePath,
        .order = Order::Route,
        .settings = {&setting::maxCost},
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .pseudocode =
            {
                {"left = every station within range", {Cue::Start}},
                {"flood from each stop to measure the legs", {Cue::Flood}},
                {"if the end is beyond the maximum: no route", {Cue::NoPath}},
                {"route = start → end", {Cue::Best}},
                {"while a station is left:"},
                {"  take the one with the lowest 0.4·g + 0.6·h", {Cue::Score}},
                {"  insert it where it adds least", {Cue::Insert}},
                {"  but leave it out if that costs too much", {Cue::Skip}},
                {"return route", {Cue::Found}},
            },
        .run = run,
    };
}

} // namespace pathlight
