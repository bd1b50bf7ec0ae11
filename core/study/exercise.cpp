#include "core/study/exercise.h"

#include "core/map/generate.h"
#include "core/map/random.h"
#include "core/query/words.h"
#include "core/study/exercise_numbers.h"

#include <set>

namespace pathlight {
namespace {

constexpr Point size{6, 4};
constexpr int fewestSteps = 7;
constexpr int triesPerExercise = 2'000;

Map randomMap(Random& random, bool weighted) {
    const Point start{random.below(2), random.below(size.y)};
    const Point end{random.between(start.x + 3, size.x - 1), random.below(size.y)};
    Map map =
        generate({Grid(size.x, size.y), {{start}, {end}, {}}}, {"random", random.next(), 0.25});
    for (int i = 0; weighted && i < 4; ++i) {
        const Point cell{random.below(size.x), random.below(size.y)};
        if (map.grid.isOpen(cell) && cell != start && cell != end) {
            map.grid.set(cell, random.between(2, 4));
        }
    }
    return map;
}

std::vector<Exercise::Step> stepsOf(RunView& run) {
    const auto entry = [&](const RunView::Node& node) {
        return Exercise::Entry{{int(node.spot.x), int(node.spot.y)}, node.values, {}};
    };
    std::vector<Exercise::Step> steps(run.lastStep());
    for (Exercise::Step& step : steps) {
        step.expanded = entry(run.openList(1).front());
        run.seek(run.step() + 1);
        std::ranges::transform(run.openList(Playhead::noLimit), std::back_inserter(step.open),
                               entry);
    }
    return steps;
}

// A search that walks straight down its path asks nothing of the student.
bool isWorthSetting(const Result& result) {
    return result.expanded >= fewestSteps && result.expanded <= maxExerciseSteps &&
           result.expanded > std::ssize(result.path) && result.largestOpen <= maxExerciseOpen;
}

// Keys that differ, but by less than two decimals can show, would make the answer a matter of luck.
bool hasCloseCall(const Exercise::Step& step, std::size_t key) {
    const auto isClose = [&](const Exercise::Entry& a, const Exercise::Entry& b) {
        const double gap = std::abs(a.values[key] - b.values[key]);
        return gap > 0 && gap < toReal(straightCost / 50);
    };
    return std::ranges::adjacent_find(step.open, isClose) != step.open.end();
}

// Settled, since on heavy ground `Auto` is more than the formula that the sheet prints.
Options byHand(const Options& options) {
    if (!canSetExercises(options)) {
        throw InputError("worksheets are for a one-way astar, dijkstra, best-first, bfs or dfs");
    }
    demandPlainAgent(options, "a worksheet is for");
    Options used = settled(options);
    if (used.heuristic == Heuristic::Landmarks || used.function) {
        throw InputError("a worksheet needs a heuristic that can be worked out by hand");
    }
    used.timeLimit.reset();
    return used;
}

Exercise workedThrough(const Map& map, const Options& options) {
    RunView run(runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, options}));
    Exercise exercise{map, run.output(), stepsOf(run)};
    workOnPaper(exercise);
    return exercise;
}

} // namespace

bool canSetExercises(const Options& options) {
    return findAlgorithm(options.algorithm).byHand && !settled(options).bidirectional;
}

std::vector<Exercise> makeExercises(const Options& options, int count, std::uint64_t seed,
                                    const std::stop_token& stop) {
    const Options untimed = byHand(options);
    if (count < 1 || count > maxExercises) {
        throw InputError("a worksheet has from 1 to " + std::to_string(maxExercises) +
                         " exercises");
    }
    // Weights are of interest only to a search that heeds them.
    const bool weighted = findAlgorithm(options.algorithm).promise == Promise::LeastCost;

    Random random(seed);
    std::vector<Exercise> exercises;
    std::set<std::vector<Point>> orders;
    for (int tries = 0; std::ssize(exercises) < count; ++tries) {
        if (stop.stop_requested()) {
            return {};
        }
        if (tries == count * triesPerExercise) {
            throw InputError("these settings give too few different exercises; ask for fewer");
        }
        const Map map = randomMap(random, weighted);
        if (!isWorthSetting(solve(map, untimed))) {
            continue;
        }
        Exercise exercise = workedThrough(map, untimed);
        const std::vector<Exercise::Step>& steps = exercise.steps;
        std::vector<Point> cells(steps.size());
        std::ranges::transform(steps, cells.begin(),
                               [](const auto& step) { return step.expanded.cell; });
        const auto isClose = [&](const auto& step) {
            return hasCloseCall(step, exercise.run.trace->narrator()->outline().key);
        };
        if (std::ranges::none_of(steps, isClose) && orders.insert(cells).second) {
            exercises.push_back(std::move(exercise));
        }
    }
    return exercises;
}

Exercise exerciseOn(const Map& map, const Options& options) {
    using words::count;
    const Options untimed = byHand(options);
    const auto [columns, rows] = largestOwnExercise;
    if (map.grid.width() > columns || map.grid.height() > rows) {
        throw InputError(words::fill(
            "a map of %1×%2 cells is too large for a page, which holds %3×%4",
            {count(map.grid.width()), count(map.grid.height()), count(columns), count(rows)}));
    }
    if (const std::int64_t steps = solve(map, untimed).expanded; steps > maxOwnExerciseSteps) {
        throw InputError(words::fill("this search takes %1 steps, and a worksheet has at most %2",
                                     {count(steps), count(maxOwnExerciseSteps)}));
    }
    return workedThrough(map, untimed);
}

} // namespace pathlight
