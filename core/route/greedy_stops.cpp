// Greedy insertion: take the most promising station, and fit it in if the budget allows.
#include "core/engine/terrain.h"
#include "core/query/words.h"
#include "core/route/plan.h"
#include "core/route/routes.h"

#include <algorithm>

namespace pathlight {
namespace {

using namespace route;

constexpr Cue scoring = "score";
constexpr Cue inserting = "insert";
constexpr Cue skipping = "skip";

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

Point cellOf(const Legs& legs, int station) {
    return legs.stop(station).entries.front();
}

Note scoreNote(const Legs& legs, const std::vector<StationScore>& scores, StationScore lowest,
               Unit unit) {
    Shape others{.role = Role::Score, .faint = true, .label = "f"};
    Shape chosen{.role = Role::Score, .label = "f"};
    for (const StationScore& each : scores) {
        Shape& shape = each.station == lowest.station ? chosen : others;
        shape.spots.emplace_back(cellOf(legs, each.station));
        shape.amounts.push_back(float(toReal(each.fiveF(), unit) / 5));
    }
    const std::vector<std::string> sum =
        words::addingUp(0.4 * toReal(lowest.g, unit), 0.6 * toReal(lowest.h, unit));
    return {.cue = scoring,
            .sentence =
                words::fill("Station %1 has the lowest f: 0.4·g + 0.6·h is %2 + %3 = %4.",
                            {words::cell(cellOf(legs, lowest.station)), sum[0], sum[1], sum[2]}),
            .shapes = {others, chosen}};
}

PlanStatus planGreedily(const Plan& plan) {
    const Legs& legs = plan.legs;
    BestSoFar& soFar = plan.soFar;

    soFar.improve({0});
    std::vector<int> left = plan.stations;
    for (;;) {
        Cycle route = soFar.best();
        const std::vector<StationScore> scores = score(legs, route, left);
        if (scores.empty()) {
            return PlanStatus::Unproven;
        }
        const StationScore lowest = std::ranges::min(scores, {}, &StationScore::fiveF);
        const int station = lowest.station;
        std::erase(left, station);
        soFar.show(scoreNote(legs, scores, lowest, soFar.unit()));

        route.insert(route.begin() + legs.cheapestInsertion(route, station).position, station);
        const std::string name = words::cell(cellOf(legs, station));
        if (legs.cost(route) <= plan.budget) {
            soFar.improve(route, inserting,
                          "Station " + name + " goes in where it adds least: %1.");
        } else {
            soFar.showTooDear(route, skipping,
                              "With station " + name +
                                  " the route would cost %1, so it is left out.");
        }
    }
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return routeNarrator(options, true,
                         {{"keep the stations within range", {cue::start}},
                          {"measure the cost between the stops", {step::flood}},
                          {"if the end is out of range: no route", {cue::noPath}},
                          {"go straight from start to end", {step::best}},
                          {"while a station is left:"},
                          {"  take the lowest 0.4·g + 0.6·h", {scoring}},
                          {"  put it in where it adds least", {inserting}},
                          {"  or, if too dear, leave it out", {skipping}},
                          {"drive the route", {cue::found}}});
}

Result run(const Job& job) {
    Result result = planRoute(job, oneWayStops, planGreedily,
                              budgetFor(job.options.maxCost, job.terrain.grid().unit()));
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
        .settings = {&setting::maxCost},
        .visitsStations = true,
        .timeLimit = defaultTimeLimit,
        .run = run,
        .narrator = narrator,
        .declines = {&setting::nearest},
    };
}

} // namespace pathlight
