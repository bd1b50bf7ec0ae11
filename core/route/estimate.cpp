#include "core/route/estimate.h"

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"

namespace pathlight::route {

Legs estimateLegs(const Job& job, const std::vector<Stop>& stops, const Areas& areas) {
    Legs legs(stops);
    for (int to = 0; to < legs.stopCount(); ++to) {
        for (int from = 0; stops[to].entries.empty() && from < legs.stopCount(); ++from) {
            const Point exit = stops[from].exits.front();
            legs.set(from, to, {exit, exit}, 0);
        }
        for (const Point entry : stops[to].entries) {
            const Estimate estimate(job.terrain, tightestFor(job.options.moves), std::array{entry},
                                    1, distanceWeight(job.terrain));
            for (int from = 0; from < legs.stopCount(); ++from) {
                for (const Point exit : stops[from].exits) {
                    if (estimate(exit) < legs.cost(from, to) && areas.of(exit) == areas.of(entry)) {
                        legs.set(from, to, {exit, entry}, estimate(exit));
                    }
                }
            }
        }
    }
    return legs;
}

void raiseBounds(Legs& legs) {
    for (int from = 0; from < legs.stopCount(); ++from) {
        if (legs.stop(from).exits.size() > 1 || legs.stop(from).exits != legs.stop(from).entries) {
            continue; // it is not left where it is reached
        }
        for (int third = 0; third < legs.stopCount(); ++third) {
            if (!legs.isMeasured(third, from) || !legs.joins(third, from)) {
                continue;
            }
            for (int to = 0; to < legs.stopCount(); ++to) {
                const Cost least = legs.cost(third, to) - legs.cost(third, from);
                if (!legs.isMeasured(from, to) && least > legs.cost(from, to)) {
                    legs.setBound(from, to, legs.leg(from, to), least);
                }
            }
        }
    }
}

} // namespace pathlight::route
