#include "core/study/exam.h"

#include "core/map/random.h"
#include "core/query/words.h"
#include "core/study/exercise_numbers.h"
#include "core/study/follower.h"
#include "core/study/shrink.h"

namespace pathlight {
namespace {

constexpr int seededMaps = 24;
constexpr int candidates = 12; // for each of them

Map plainMap(Point size, Point start, Point end, std::initializer_list<Point> walls = {}) {
    Map map{Grid(size.x, size.y), {{start}, {end}, {}}};
    for (const Point cell : walls) {
        map.grid.set(cell, wall);
    }
    return map;
}

std::vector<Map> edgeCases() {
    return {plainMap({2, 1}, {0, 0}, {1, 0}),                    // as near as a text grid allows
            plainMap({1, 3}, {0, 2}, {0, 0}),                    // one column
            plainMap({3, 1}, {0, 0}, {2, 0}, {{1, 0}}),          // the start is walled in
            plainMap({2, 2}, {0, 0}, {1, 1}, {{1, 0}}),          // past one corner
            plainMap({2, 2}, {1, 0}, {0, 1}, {{0, 0}, {1, 1}}),  // between two
            plainMap({4, 2}, {1, 1}, {3, 0}, {{2, 0}, {2, 1}})}; // all is searched in vain
}

Map randomMap(Random& random, Point size, bool weighted) {
    Map map{Grid(size.x, size.y), {}};
    std::vector<Point> cells = cellsOf(map.grid);
    random.shuffle(cells);
    map.markers = {{cells[0]}, {cells[1]}, {}};
    const double walls = 0.3 * random.fraction();
    const double weights = weighted ? 0.2 + 0.7 * random.fraction() : 0;
    const int heaviest = random.between(2, 9);
    for (const Point cell : std::span(cells).subspan(2)) {
        if (random.chance(walls)) {
            map.grid.set(cell, wall);
        } else if (random.chance(weights)) {
            map.grid.set(cell, random.between(2, heaviest));
        }
    }
    return map;
}

// Whether a search that never lowers an open cell's g is caught here. A heap that is left unsorted
// needs the same rare luck: a cheaper way that changes the order.
bool needsUpdate(Submission task) {
    const std::optional<ByHand>& byHand = findAlgorithm(task.options.algorithm).byHand;
    if (!byHand || !byHand->key) {
        return false;
    }
    const Terrain terrain(task.map.grid);
    SearchRules rules(terrain, task.map.markers, task.options);
    rules.improves = false;
    for (Follower search(terrain, task.map.markers, rules); search.next();) {
        search.expand(task.printed.order.emplace_back(*search.next()));
    }
    return !check(task)->valid();
}

// The other mistakes have the more chances to show, the more of the map must be searched.
Map hardMap(Random& random, Point size, bool weighted, Submission task) {
    Map hardest;
    std::pair<bool, std::int64_t> most;
    for (int i = 0; i < candidates || most.second == 0; ++i) {
        task.map = randomMap(random, size, weighted);
        if (const Result result = solve(task.map, {.moves = task.options.moves}); result.found()) {
            if (const std::pair hardness{needsUpdate(task), result.expanded}; hardness > most) {
                most = hardness;
                hardest = task.map;
            }
        }
    }
    return hardest;
}

} // namespace

std::vector<Submission> makeExam(const Submission& task, std::uint64_t seed) {
    demandPlainAgent(task.options, "a program is graded for");
    std::vector<Map> maps = edgeCases();
    Random random(seed);
    for (int i = 0; i < seededMaps; ++i) {
        // Iterative deepening takes very long on any but the smallest.
        const int side = findAlgorithm(task.options.algorithm).isSlow ? 3 : 3 + i * i / 40;
        const Point size = i % 2 == 0 ? Point{side * 3 / 2, side} : Point{side, side * 3 / 2};
        maps.push_back(hardMap(random, size, i % 3 != 0, task));
    }
    std::vector<Submission> tasks(maps.size(), task);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        tasks[i].map = maps[i];
        check(tasks[i]); // refuses the task before any program is blamed
    }
    return tasks;
}

std::vector<std::string> examRules(const Submission& task) {
    const Options options = settled(task.options);
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    if (options.heuristic == Heuristic::Landmarks) {
        throw InputError("a program cannot know where Pathlight puts its landmarks");
    }
    constexpr std::array moves{
        "Steps go up, down, left and right, and never diagonally.",
        "Steps go in eight directions. A diagonal needs both cells beside it open.",
        "Steps go in eight directions. A diagonal needs one cell beside it open.",
        "Steps go in eight directions. A diagonal may pass between two walls."};
    std::vector<std::string> rules{moves[std::size_t(options.moves)],
                                   "A step costs the weight of the cell that it enters."};
    const std::string diagonal =
        task.diagonalCost ? words::amount(*task.diagonalCost, 6) : "sqrt(2)";
    if (options.moves != Moves::Straight) {
        rules.back() += " A diagonal costs " + diagonal + " times that.";
    }
    if (algorithm.takes(setting::heuristic)) {
        const std::string formula =
            options.heuristic == Heuristic::Octile && !options.hasOwnHeuristic()
                ? "max(dx, dy) + (" + diagonal + " - 1) * min(dx, dy)"
                : formulaOnPaper(options);
        rules.push_back(
            words::fill(options.heuristicWeight == 1 ? "`h = %1`, %3" : "`h = %2 * (%1)`, %3",
                        {formula, words::amount(options.heuristicWeight, 6),
                         "where dx and dy are the columns and rows to the end."}));
    }
    rules.emplace_back(algorithm.byHand ? algorithm.byHand->taking : algorithm.summary);
    if (options.reopen) {
        rules.emplace_back("Open an expanded cell again when you find a cheaper way to it.");
    }
    if (algorithm.takes(setting::ties)) {
        rules.push_back(task.exactTies
                            ? "Break ties by the rule `" + tiesNames.of(options.ties) +
                                  "`, and add neighbours in the order N, E, S, W, NE, SE, SW, NW."
                            : "Break ties as you like.");
    }
    return rules;
}

} // namespace pathlight
