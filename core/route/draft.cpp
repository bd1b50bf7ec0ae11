#include "core/route/draft.h"

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/route/drive.h"
#include "core/search/catalog.h"

namespace pathlight::route {
namespace {

constexpr std::size_t quickFloods = 20'000'000; // cells in all
constexpr double planningSeconds = 0.05;

Legs estimateLegs(const std::vector<Stop>& stops, Moves moves) {
    const Options tightest = settled({.moves = moves});
    Legs legs(stops);
    for (int to = 0; to < legs.stopCount(); ++to) {
        for (const Point entry : stops[to].entries) {
            const Estimate estimate(tightest, std::array{entry});
            for (int from = 0; from < legs.stopCount(); ++from) {
                for (const Point exit : stops[from].exits) {
                    if (estimate(exit) < legs.cost(from, to)) {
                        legs.set(from, to, {exit, entry}, estimate(exit));
                    }
                }
            }
        }
    }
    return legs;
}

} // namespace

Result draftRoute(const Job& job, const std::vector<Stop>& stops, Planner planner, Cost budget) {
    if (job.markers.stations.empty() ||
        job.terrain.grid().cellCount() * stops.size() <= quickFloods) {
        return {};
    }
    const Legs legs = estimateLegs(stops, job.options.moves);
    // Real legs cost more than their estimates, so the plan may need a smaller budget than the
    // route.
    for (Cost planned = budget; legs.leastDirect() <= planned;) {
        const Deadline soon = job.deadline.within(planningSeconds);
        BestSoFar soFar(legs, nullptr);
        Plan plan{legs, soon, soFar, planned, legs.stopsThat(&Stop::isStation)};
        planner(plan);
        Result route = drive(job, soFar.bestLegs(), legs.isRoundTrip(), job.deadline);
        if (!route.found() || route.cost <= toReal(budget)) {
            // What bounds the estimated costs bounds the real ones.
            if (budget == noBudget) {
                route.costBound = soFar.costBound();
            } else {
                route.stopsBound = int(job.markers.stations.size());
            }
            return route;
        }
        const Cost estimated = legs.cost(soFar.best());
        const auto scaled = Cost(0.98 * double(estimated) * toReal(budget) / route.cost);
        planned = std::min(std::max(scaled, legs.leastDirect()), estimated - 1);
    }
    return {};
}

} // namespace pathlight::route
