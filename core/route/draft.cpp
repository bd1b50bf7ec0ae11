#include "core/route/draft.h"

#include "core/engine/terrain.h"
#include "core/route/drive.h"
#include "core/route/estimate.h"

namespace pathlight::route {
namespace {

constexpr std::size_t quickFloods = 20'000'000; // cells in all
constexpr double planningSeconds = 0.05;

} // namespace

Result draftRoute(const Job& job, const Areas& areas, const std::vector<Stop>& stops,
                  Planner planner, Cost budget) {
    const auto stations = int(std::ranges::count_if(stops, &Stop::isStation));
    if (stations == 0 || job.terrain.grid().cellCount() * stops.size() <= quickFloods) {
        return {};
    }
    const Legs legs = estimateLegs(job, stops, areas);
    const Unit unit = job.terrain.grid().unit();
    const Cost direct = legs.cost(0, 0);
    // Real legs cost more than their estimates, so the plan may need a smaller budget than the
    // route.
    for (Cost planned = budget; direct <= planned;) {
        const Deadline soon = job.deadline.within(planningSeconds);
        BestSoFar soFar(legs, nullptr, job.options.maxCost, unit);
        planner({legs, soon, soFar, planned});
        Result route = drive(job, soFar.bestLegs(), legs.isRoundTrip(), job.deadline);
        if (!route.found() || route.cost <= toReal(budget, unit)) {
            // What bounds the estimated costs bounds the real ones.
            if (budget == noBudget) {
                route.costBound = soFar.costBound();
            } else {
                route.stopsBound = stations;
            }
            return route;
        }
        const Cost estimated = legs.cost(soFar.best());
        const auto scaled = Cost(0.98 * double(estimated) * toReal(budget, unit) / route.cost);
        planned = std::min(std::max(scaled, direct), estimated - 1);
    }
    return {};
}

} // namespace pathlight::route
