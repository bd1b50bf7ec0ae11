#include "core/study/expectation.h"

#include "core/engine/heuristic.h"
#include "core/prepare/ground.h"
#include "core/search/any_angle.h"

#include <cmath>
#include <utility>

namespace pathlight {
namespace {

// A plain count, layer by layer, that shares no search code with the algorithms that it checks.
std::size_t countSteps(const Terrain& terrain, Moves moves, Point start, Point end,
                       const std::stop_token& stop) {
    const StepTable& legal = stepTable(moves);
    std::vector<bool> seen(terrain.cellCount());
    std::vector<Cell> layer{terrain.cell(start)};
    seen[layer.front()] = true;
    std::size_t steps = 0;
    for (; !seen[terrain.cell(end)] && !layer.empty() && !stop.stop_requested(); ++steps) {
        for (const Cell cell : std::exchange(layer, {})) {
            for (const int direction : Each(legal[terrain.around(cell)])) {
                if (const Cell next = terrain.neighbour(cell, direction); !seen[next]) {
                    seen[next] = true;
                    layer.push_back(next);
                }
            }
        }
    }
    return steps;
}

} // namespace

Promise promiseOf(const Options& options) {
    if (settled(options).smooth) {
        return Promise::AnyAngle;
    }
    const Promise promise = findAlgorithm(options.algorithm).promise;
    if (promise != Promise::LeastCost && promise != Promise::MostStops) {
        return promise;
    }
    return promisesLeastCost(options, true) ? Promise::LeastCost : Promise::SomePath;
}

Expectation expect(Solver& solver, const Options& options, Point start, Point end,
                   std::optional<double> leastCost, const std::stop_token& stop) {
    const Terrain& terrain = *solver.terrain();
    const double lightest = terrain.grid().unit().toCost(distanceWeight(terrain));
    Expectation expected{leastCost, lightest * std::hypot(end.x - start.x, end.y - start.y)};
    if (leastCost && promiseOf(options) == Promise::FewestSteps) {
        expected.fewestSteps =
            countSteps(*groundFor(terrain, Body(options)), options.moves, start, end, stop);
    }
    if (const auto shortest = shortestAtAnyAngle(solver, {{start}, {end}}, options, stop)) {
        expected.anyAngle = shortest->cost;
    }
    expected.beatsTheGrid = findAlgorithm(options.algorithm).isExact;
    if (leastCost && options.algorithm == "round-trip") {
        Options dijkstra = yardstickFor(options);
        dijkstra.algorithm = "dijkstra";
        expected.leastCost = *leastCost + solver.solve({{end}, {start}}, dijkstra, stop).cost;
    }
    return expected;
}

// Scenario files round to two decimals or to six digits.
double gapOf(double cost, double leastCost) {
    const double gap = cost - leastCost;
    return std::abs(gap) <= 0.006 + 0.00001 * leastCost ? 0 : gap;
}

bool keeps(Promise promise, const Expectation& expected, double cost, std::size_t steps) {
    const double gap = gapOf(cost, expected.leastCost.value());
    switch (promise) {
    case Promise::SomePath:
        return gap >= 0;
    case Promise::FewestSteps:
        return gap >= 0 && steps == expected.fewestSteps;
    case Promise::AnyAngle:
        return gapOf(cost, expected.leastAtAnyAngle()) >= 0 && (gap <= 0 || !expected.beatsTheGrid);
    case Promise::LeastCost:
    case Promise::MostStops:
        break;
    }
    return gap == 0;
}

} // namespace pathlight
