#include "core/search/catalog.h"

#include "core/engine/heuristic.h"
#include "core/route/routes.h"

namespace pathlight {
namespace {

// False of NaN too.
bool isWithin(double value, double most) {
    return value >= 0 && value <= most;
}

} // namespace

Algorithm astar(), dijkstra(), bfs(), greedyBestFirst(), dfs(), iddfs(), idastar(),
    canonicalAstar(), jps(), theta();

const std::vector<Algorithm>& catalog() {
    static const std::vector<Algorithm> algorithms{
        astar(),     dijkstra(),       bfs(), greedyBestFirst(), dfs(),      iddfs(),
        idastar(),   canonicalAstar(), jps(), theta(),           visitAll(), roundTrip(),
        mostStops(), greedyStops(),
    };
    return algorithms;
}

const Algorithm& findAlgorithm(std::string_view name) {
    const auto found = std::ranges::find(catalog(), name, &Algorithm::name);
    if (found != catalog().end()) {
        return *found;
    }
    std::string names;
    for (const Algorithm& algorithm : catalog()) {
        names += (names.empty() ? "" : ", ") + algorithm.name;
    }
    throw InputError("unknown algorithm \"" + std::string(name) + "\"; choose from " + names);
}

std::string defaultAlgorithm(const Markers& markers) {
    return markers.stations.empty() ? "astar" : "visit-all";
}

Options settled(const Options& options) {
    if (!isWithin(options.heuristicWeight, maxHeuristicWeight)) {
        throw InputError("the heuristic weight must be from 0 to the limit of 1,000,000");
    }
    if (!isWithin(options.maxCost, std::numeric_limits<double>::max())) {
        throw InputError("the maximum cost must be a number, 0 or more");
    }
    if (!isWithin(options.timeLimit.value_or(0), noTimeLimit)) {
        throw InputError("the time limit must be a number of seconds, 0 or more");
    }
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const Takes takes = algorithm.takes;
    const Options usual;
    const Heuristic tightest = algorithm.promise == Promise::AnyAngle ? Heuristic::Euclidean
                               : options.moves == Moves::Straight     ? Heuristic::Manhattan
                                                                      : Heuristic::Octile;
    const Heuristic chosen = options.heuristic == Heuristic::Auto ? tightest : options.heuristic;
    return {.algorithm = options.algorithm,
            .moves = options.moves,
            .heuristic = takes.heuristic ? chosen : Heuristic::Zero,
            .heuristicWeight = (takes.heuristicWeight ? options : usual).heuristicWeight,
            .ties = (takes.ties ? options : usual).ties,
            .bidirectional = takes.bidirectional && options.bidirectional,
            .maxCost = (takes.maxCost ? options : usual).maxCost,
            .timeLimit = options.timeLimit.value_or(algorithm.timeLimit)};
}

bool promisesLeastCost(const Options& options, bool weighted) {
    switch (findAlgorithm(options.algorithm).promise) {
    case Promise::LeastCost:
    case Promise::MostStops:
        return !canOverestimate(settled(options));
    case Promise::FewestSteps:
        return options.moves == Moves::Straight && !weighted;
    case Promise::SomePath:
    case Promise::AnyAngle:
        break;
    }
    return false;
}

} // namespace pathlight
