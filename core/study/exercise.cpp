#include "core/study/exercise.h"

#include "core/map/generate.h"
#include "core/map/random.h"
#include "core/study/check.h"
#include "core/trace/playhead.h"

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

std::vector<Exercise::Step> stepsOf(const Recording& run) {
    Playhead playhead(run.trace);
    const auto entry = [&](Point cell) {
        return Exercise::Entry{cell, playhead.g(cell), playhead.h(cell), playhead.key(cell)};
    };
    std::vector<Exercise::Step> steps(run.result.expanded);
    for (Exercise::Step& step : steps) {
        playhead.seekStep(playhead.step() + 1);
        step.expanded = entry(run.trace->terrain().point(playhead.current()->cell()));
        std::ranges::transform(playhead.openList(), std::back_inserter(step.open), entry);
    }
    return steps;
}

// A search that walks straight down its path asks nothing of the student.
bool isWorthSetting(const Result& result) {
    return result.expanded >= fewestSteps && result.expanded <= maxExerciseSteps &&
           result.expanded > std::ssize(result.path) && result.largestOpen <= maxExerciseOpen;
}

// Keys that differ, but by less than two decimals can show, would make the answer a matter of luck.
bool hasCloseCall(const Exercise::Step& step) {
    const auto isClose = [](const Exercise::Entry& a, const Exercise::Entry& b) {
        return a.key != b.key && std::abs(a.key - b.key) < straightCost / 50;
    };
    return std::ranges::adjacent_find(step.open, isClose) != step.open.end();
}

} // namespace

bool canSetExercises(const Options& options) {
    return canCheck(options) || options.algorithm == "dfs";
}

std::vector<Exercise> makeExercises(const Options& options, int count, std::uint64_t seed) {
    if (!canSetExercises(options)) {
        throw InputError("worksheets are for a one-way astar, dijkstra, best-first, bfs or dfs");
    }
    if (count < 1 || count > maxExercises) {
        throw InputError("a worksheet has from 1 to " + std::to_string(maxExercises) +
                         " exercises");
    }
    const Order order = findAlgorithm(options.algorithm).order;
    Options untimed = options;
    untimed.timeLimit.reset();

    Random random(seed);
    std::vector<Exercise> exercises;
    std::set<std::vector<Point>> orders;
    for (int tries = 0; std::ssize(exercises) < count; ++tries) {
        if (tries == count * triesPerExercise) {
            throw InputError("these settings give too few different exercises; ask for fewer");
        }
        Map map = randomMap(random, order == Order::LowestF || order == Order::LowestG);
        if (!isWorthSetting(solve(map, untimed))) {
            continue;
        }
        Recording run = record(map, untimed);
        std::vector<Exercise::Step> steps = stepsOf(run);
        std::vector<Point> cells(steps.size());
        std::ranges::transform(steps, cells.begin(),
                               [](const auto& step) { return step.expanded.cell; });
        if (std::ranges::none_of(steps, hasCloseCall) && orders.insert(cells).second) {
            exercises.push_back({std::move(map), std::move(run), std::move(steps)});
        }
    }
    return exercises;
}

} // namespace pathlight
