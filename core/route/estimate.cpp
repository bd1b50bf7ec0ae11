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

void raiseBounds(Legs& legs, const Terrain& terrain) {
    std::vector<int> cells; // the stops that are left where they are reached
    for (int stop = 0; stop < legs.stopCount(); ++stop) {
        if (legs.stop(stop).exits.size() == 1 && legs.stop(stop).exits == legs.stop(stop).entries) {
            cells.push_back(stop);
        }
    }
    const auto raise = [&](int from, int to, Cost least) {
        if (!legs.isMeasured(from, to) && least > legs.cost(from, to)) {
            legs.setBound(from, to, legs.leg(from, to), least);
        }
    };
    const auto mirror = [&] {
        for (const int from : cells) {
            for (const int to : cells) {
                const Cost back = legs.cost(to, from);
                if (terrain.weighted()) {
                    // Each cell is then entered by another move, which may be a diagonal one.
                    raise(from, to, back / 10 * 7 - diagonalCost * terrain.heaviest());
                } else if (legs.isMeasured(to, from)) {
                    legs.set(from, to, {legs.stop(from).exits[0], legs.stop(to).exits[0]}, back);
                } else {
                    raise(from, to, back);
                }
            }
        }
    };
    mirror();
    for (const int near : cells) {
        for (int third = 0; third < legs.stopCount(); ++third) {
            for (int far = 0; legs.joins(third, near) && far < legs.stopCount(); ++far) {
                if (legs.isMeasured(third, near)) {
                    raise(near, far, legs.cost(third, far) - legs.cost(third, near));
                }
                if (legs.isMeasured(near, third)) {
                    raise(far, near, legs.cost(far, third) - legs.cost(near, third));
                }
            }
        }
    }
    mirror();
}

} // namespace pathlight::route
