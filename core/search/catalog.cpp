#include "core/search/catalog.h"

#include "core/engine/even_ground.h"
#include "core/engine/heuristic.h"
#include "core/query/words.h"
#include "core/route/routes.h"
#include "core/search/conclusion.h"
#include "core/search/refusals.h"

namespace pathlight {
namespace {

bool applies(const Setting& setting, const Algorithm& algorithm, const Options& options) {
    return algorithm.takes(setting) &&
           (!setting.condition.holds || setting.condition.holds(options));
}

bool reopens(const Options& options) {
    return findAlgorithm(options.algorithm).alwaysReopens || settled(options).reopen;
}

std::vector<const Algorithm*> named(std::initializer_list<const char*> names) {
    std::vector<const Algorithm*> algorithms;
    for (const char* name : names) {
        algorithms.push_back(&findAlgorithm(name));
    }
    return algorithms;
}

} // namespace

Algorithm astar(), dijkstra(), bfs(), greedyBestFirst(), dfs(), iddfs(), idastar(),
    canonicalAstar(), jps(), subgoal(), hubLabels(), hpa(), theta(), visibility(), flowField(),
    repeatedAstar(), dstarLite(), lrta();

const std::vector<Algorithm>& catalog() {
    static const std::vector<Algorithm> algorithms{
        astar(),     dijkstra(),   bfs(),         greedyBestFirst(),
        dfs(),       iddfs(),      idastar(),     canonicalAstar(),
        jps(),       subgoal(),    hubLabels(),   hpa(),
        theta(),     visibility(), flowField(),   visitAll(),
        roundTrip(), mostStops(),  greedyStops(), repeatedAstar(),
        dstarLite(), lrta(),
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

std::string defaultWalker() {
    return "dstar-lite";
}

bool applies(const Setting& setting, const Options& options) {
    return applies(setting, findAlgorithm(options.algorithm), options);
}

Options settled(const Options& options) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    Options used = options;
    for (const Setting* setting : settings()) {
        setting->check(setting->get(options));
        if (!applies(*setting, algorithm, options)) {
            setting->set(used, setting->usual());
        }
    }
    if (!algorithm.takes(setting::heuristic)) {
        used.heuristic = algorithm.walks ? tightestFor(used.moves) : Heuristic::Zero;
        used.function = {};
    } else if (used.heuristic == Heuristic::Auto && !used.hasOwnHeuristic()) {
        used.heuristic =
            algorithm.promise == Promise::AnyAngle ? Heuristic::Euclidean : tightestFor(used.moves);
    }
    used.timeLimit = used.timeLimit.value_or(algorithm.timeLimit);
    return used;
}

std::string whyRefused(const Algorithm& algorithm, const Options& options, const Terrain& terrain) {
    std::string reason = refusalOfMoves(algorithm, options.moves);
    if (reason.empty() && algorithm.needs.evenGround && !evenWeight(terrain)) {
        reason = refusalOfMixedWeights(algorithm);
    }
    return reason;
}

bool promisesLeastCost(const Options& options, bool weighted, const Audit* audit) {
    switch (findAlgorithm(options.algorithm).promise) {
    case Promise::LeastCost:
    case Promise::MostStops:
        if (audit) {
            return audit->admissible() && (audit->consistent() || reopens(options));
        }
        return !canOverestimate(settled(options)) && !settled(options).sight;
    case Promise::FewestSteps:
        return options.moves == Moves::Straight && !weighted;
    case Promise::AnyAngle:
        return findAlgorithm(options.algorithm).isExact;
    case Promise::SomePath:
        break;
    }
    return false;
}

std::shared_ptr<const Narrator> narratorFor(const Options& options) {
    const Options used = settled(options);
    std::unique_ptr<Narrator> narrator = findAlgorithm(options.algorithm).narrator(used);
    addAgent(narrator->outline(), used);
    return narrator;
}

const char* claimOf(const Options& options, const Result& result) {
    if (result.walk && result.status != Status::NoPath && !result.optimal) {
        return result.found() ? "arrived" : "stopped on the way";
    }
    if (result.status == Status::Nearest) {
        return "nearest, with no end in reach";
    }
    if (!result.found()) {
        return result.status == Status::NoPath ? "no path" : "stopped at the time limit";
    }
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    if (algorithm.isExact) {
        return "shortest at any angle";
    }
    if (result.optimal) {
        return algorithm.takes(setting::maxCost) ? "most stations, then least cost" : "shortest";
    }
    if (result.cutShort) {
        return "best found in the time limit";
    }
    if (result.unsmoothed) {
        return "smoothed";
    }
    switch (algorithm.promise) {
    case Promise::FewestSteps:
        return "fewest steps";
    case Promise::AnyAngle:
        return "any-angle path";
    default:
        return "found, with no guarantee";
    }
}

const char* piecesOfPath(const Options& options) {
    return findAlgorithm(options.algorithm).promise == Promise::AnyAngle || settled(options).smooth
               ? "segments"
               : "steps";
}

const char* promiseSentence(const Options& options) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const Promise promise = algorithm.promise;
    if (algorithm.walks) {
        return promise == Promise::LeastCost
                   ? "Promises that each move begins the cheapest way that it knows of."
                   : "Promises to arrive, and to learn the cheapest way over many trials.";
    }
    if (algorithm.isExact) {
        return "Promises the shortest path at any angle.";
    }
    if (promisesLeastCost(options, true)) {
        if (settled(options).smooth) {
            return "Promises to do no worse than the best way along the grid.";
        }
        return promise == Promise::MostStops ? "Promises the most stations."
                                             : "Promises the least cost.";
    }
    switch (promise) {
    case Promise::FewestSteps:
        return "Promises the fewest moves.";
    case Promise::LeastCost:
        if (options.hasOwnHeuristic()) {
            return reopens(options) ? "Promises the least cost if h is admissible."
                                    : "Promises the least cost if h is admissible and consistent.";
        }
        return "This heuristic can overestimate, so the path may not be the shortest.";
    default:
        return "Promises a path, not the best one.";
    }
}

std::string optionsTitle(const Options& options) {
    const Options used = settled(options);
    std::string title = findAlgorithm(options.algorithm).title;
    for (const Setting* setting : settings()) {
        if (setting->inTitle && applies(*setting, options)) {
            const std::string words = setting->inTitle(used);
            title += words.empty() ? "" : " · " + words;
        }
    }
    return title;
}

std::vector<AlgorithmGroup> algorithmGroups() {
    AlgorithmGroup cheapest{"Shortest path", "the least cost"};
    AlgorithmGroup fewest{"Fewest moves", "whatever they cost"};
    AlgorithmGroup anyAngle{"Any angle", "straight lines, off the grid"};
    AlgorithmGroup some{"Some path", "at any cost"};
    AlgorithmGroup tours{"Every station", "in the cheapest order"};
    AlgorithmGroup fuelled{"Limited fuel", "within a maximum cost"};
    AlgorithmGroup walks{"Walkers", "find out as they go"};
    for (const Algorithm& algorithm : catalog()) {
        AlgorithmGroup& group = algorithm.walks                             ? walks
                                : algorithm.takes(setting::maxCost)         ? fuelled
                                : algorithm.visitsStations                  ? tours
                                : algorithm.promise == Promise::LeastCost   ? cheapest
                                : algorithm.promise == Promise::FewestSteps ? fewest
                                : algorithm.promise == Promise::AnyAngle    ? anyAngle
                                                                            : some;
        group.algorithms.push_back(&algorithm);
    }
    return {cheapest, fewest, anyAngle, some, walks, tours, fuelled};
}

std::vector<std::vector<const Algorithm*>> pairings() {
    return {named({"dijkstra", "astar"}),
            named({"dijkstra", "astar", "jps"}),
            named({"astar", "canonical-astar", "jps"}),
            named({"astar", "best-first"}),
            named({"astar", "theta"}),
            named({"theta", "visibility"}),
            named({"bfs", "dijkstra", "best-first", "astar"}),
            named({"dstar-lite", "repeated-astar"}),
            named({"greedy-stops", "most-stops"}),
            named({"visit-all", "round-trip"})};
}

Options yardstickFor(const Options& options) {
    return {.moves = options.moves,
            .radius = options.radius,
            .size = options.size,
            .nearest = settled(options).nearest};
}

void demandPlainAgent(const Options& options, std::string_view what) {
    const Options used = settled(options);
    for (const Setting* setting :
         {&setting::radius, &setting::size, &setting::nearest, &setting::smooth}) {
        if (!setting->isUsual(used)) {
            throw InputError(words::fill("%1 an agent of one cell that goes along the grid to an "
                                         "end; leave out --%2 (\"%3\" in the window)",
                                         {what, setting->name, setting->label}));
        }
    }
}

Options sameProblem(const Options& options, const Algorithm& algorithm) {
    Options same{.algorithm = algorithm.name};
    for (const Setting* setting : settings()) {
        if (setting->sharing != Setting::Sharing::None) {
            setting->set(same, setting->get(options));
        }
    }
    return same;
}

Options nextPane(std::span<const Options> panes, const Options& active) {
    const Algorithm& beside = findAlgorithm(active.algorithm);
    const std::vector<const Algorithm*> candidates =
        beside.takes(setting::maxCost)
            ? named({"most-stops", "greedy-stops", "visit-all", "round-trip"})
        : beside.walks          ? named({"dstar-lite", "repeated-astar", "lrta", "astar"})
        : beside.visitsStations ? named({"visit-all", "round-trip", "most-stops", "greedy-stops"})
                                : named({"astar", "dijkstra", "best-first", "jps"});
    const auto uses = [&](const Algorithm* algorithm) {
        return std::ranges::count(panes, algorithm->name, &Options::algorithm);
    };
    return sameProblem(active, *std::ranges::min(candidates, {}, uses));
}

} // namespace pathlight
