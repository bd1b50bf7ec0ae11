#include "core/study/counterexample.h"

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/map/random.h"
#include "core/search/any_angle.h"
#include "core/study/shrink.h"

#include <algorithm>

namespace pathlight {
namespace {

constexpr Weight heaviest = 9; // that a text grid can hold

double mostlySmall(Random& random) {
    const double fraction = random.fraction();
    return fraction * fraction;
}

Map randomMap(Random& random, bool weighted, int stations) {
    const int height = random.between(2, 5);
    Map map{Grid(maxCounterexampleCells / height, height), {}};
    std::vector<Point> cells = cellsOf(map.grid);
    random.shuffle(cells);
    if (random.chance(0.5)) {
        // A mild overestimate needs a long way to mislead.
        const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
        std::iter_swap(cells.begin(), std::ranges::find(cells, left));
        std::iter_swap(cells.begin() + 1, std::ranges::find(cells, right));
    }
    map.markers = {{cells[0]}, {cells[1]}, {cells.begin() + 2, cells.begin() + 2 + stations}};

    const double walls = 0.3 * mostlySmall(random);
    const double weights = weighted ? mostlySmall(random) : 0;
    const int most = random.between(2, heaviest);
    for (const Point cell : std::span(cells).subspan(2 + stations)) {
        if (random.chance(walls)) {
            map.grid.set(cell, wall);
        } else if (random.chance(weights)) {
            map.grid.set(cell, random.between(2, most));
        }
    }
    return map;
}

Options referenceFor(const Options& options) {
    if (findAlgorithm(options.algorithm).takes(setting::maxCost)) {
        return {.algorithm = "most-stops", .moves = options.moves, .maxCost = options.maxCost};
    }
    // A heuristic that misleads is better shown along the grid, where corners take no blame.
    if (const std::optional<Options> anyAngle = anyAngleYardstickFor(options);
        anyAngle && !canOverestimate(settled(options))) {
        return *anyAngle;
    }
    return {.algorithm = "astar", .moves = options.moves};
}

bool isWorse(const Result& a, const Result& b) {
    if (!a.found() || !b.found()) {
        return false;
    }
    if (a.stations.size() != b.stations.size()) {
        return a.stations.size() < b.stations.size();
    }
    return a.cost > b.cost + 0.001; // more than an any-angle path's rounding
}

} // namespace

Counterexample findCounterexample(const Options& options, std::uint64_t seed,
                                  std::stop_token stop) {
    using Outcome = Counterexample::Outcome;
    demandPlainAgent(options, "a counterexample is for");
    if (promisesLeastCost(settled(options), true)) {
        return {Outcome::Impossible};
    }
    const Deadline deadline(options.timeLimit.value_or(noTimeLimit), std::move(stop));
    Options tested = options;
    tested.timeLimit.reset();
    const Options reference = referenceFor(options);
    // A formula may be bad input on some maps only, and those are passed over.
    std::string refusal;
    bool hasRun = false;
    const auto misleads = [&](const Map& map) {
        Solver solver(map.grid);
        try {
            const Result result = solver.solve(map.markers, tested);
            hasRun = true;
            return !result.optimal && isWorse(result, solver.solve(map.markers, reference));
        } catch (const InputError& error) {
            refusal = error.what();
            return false;
        }
    };

    Random random(seed);
    const int stations = findAlgorithm(options.algorithm).visitsStations ? 5 : 0;
    const int tries = stations > 0 ? 4'000 : 200'000; // about a second's worth
    // Walls alone make the plainer example, so weights come second.
    const int firstWeighted = promisesLeastCost(options, false) ? 0 : tries / 4;
    for (int turn = 0; turn < tries; ++turn) {
        if (deadline.passed()) {
            return {Outcome::Stopped};
        }
        Map map = randomMap(random, turn >= firstWeighted, stations);
        if (!misleads(map)) {
            continue;
        }
        map = shrink(map, misleads);
        const Result missed = solve(map, tested);
        const Result best = solve(map, reference);
        const Ending ending{missed, &best, map.markers, Terrain(map.grid).weighted()};
        const std::string cause =
            best.exactPath.empty() ? narratorFor(options)->whyNotShortest(ending) : whyCornersWin;
        return {Outcome::Found, map, missed, reference, best, cause};
    }
    if (!hasRun) {
        throw InputError("no small map can be searched: on the last, " + refusal);
    }
    return {Outcome::NoneFound};
}

} // namespace pathlight
