#include "core/study/check.h"

#include "core/engine/paths.h"
#include "core/search/solver.h"
#include "core/study/judge.h"

#include <algorithm>
#include <cmath>

namespace pathlight {
namespace {

// A common mistake, as the rules that a program with that mistake follows.
struct Mistake {
    std::string description;
    SearchRules rules;
    Point (*meant)(Point listed) = nullptr;
};

// A wrong diagonal cost, in the steps alone or in the octile heuristic too.
void addDiagonalCost(std::vector<Mistake>& mistakes, SearchRules rules,
                     const std::vector<Point>& ends, double length, const std::string& spelling) {
    const std::string description = "diagonals cost " + spelling + " instead of √2";
    rules.diagonal = std::llround(length * straightCost);
    rules.tolerance += straightCost / 200; // that rounding adds up along a path
    mistakes.push_back({description, rules});
    if (rules.options.heuristic == Heuristic::Octile) {
        rules.estimate = [ends, extra = rules.diagonal - straightCost,
                          weight = rules.options.heuristicWeight](Point from) {
            Cost least = infiniteCost;
            for (const Point end : ends) {
                const auto [low, high] =
                    std::minmax({std::abs(end.x - from.x), std::abs(end.y - from.y)});
                least = std::min(least, high * straightCost + low * extra);
            }
            return Cost(double(least) * weight);
        };
        mistakes.push_back({description, rules});
    }
}

// The likeliest come first. Some are the true rules again, which explain nothing.
std::vector<Mistake> commonMistakes(const Terrain& terrain, const Markers& markers,
                                    const SearchRules& rules) {
    const std::vector<Point>& ends = markers.ends;
    const auto rulesFor = [&](const Options& options) {
        if (!options.hasOwnHeuristic()) {
            return SearchRules(terrain, markers, options);
        }
        SearchRules same = rules; // no other option changes it, so one table serves
        same.options = options;
        return same;
    };
    std::vector<Mistake> mistakes{{"x and y are swapped", rules,
                                   [](Point p) {
                                       return Point{p.y, p.x};
                                   }},
                                  {"cells are counted from 1 instead of 0", rules, [](Point p) {
                                       return p - Point{1, 1};
                                   }}};
    const auto add = [&]<class Value>(const std::string& description, Value Options::*option,
                                      Value value) {
        Options options = rules.options;
        options.*option = value;
        mistakes.push_back({description, rulesFor(options)});
    };
    for (const std::string_view name : tiesNames.names) {
        add("its tie rule is " + std::string(name), &Options::ties, tiesNames.parse(name));
    }
    add("diagonals cross the corners of walls", &Options::moves, Moves::CutCorners);
    add("diagonals pass walls without a check of their corners", &Options::moves, Moves::Squeeze);
    add("diagonals never cross a corner", &Options::moves, Moves::Diagonal);
    addDiagonalCost(mistakes, rules, ends, 1.4, "1.4");
    addDiagonalCost(mistakes, rules, ends, 1, "1");
    mistakes.push_back({"weights are ignored", rules});
    mistakes.back().rules.weights = false;
    mistakes.push_back({"an open cell keeps its first g when a cheaper way turns up", rules});
    mistakes.back().rules.improves = false;
    for (const Heuristic distance : {Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Octile,
                                     Heuristic::Chebyshev, Heuristic::Zero}) {
        Options options = rules.options;
        options.heuristic = distance;
        options.formula.clear();
        options.function = {};
        mistakes.push_back({"the heuristic is " + heuristicNames.of(distance), rulesFor(options)});
    }
    add("it takes no diagonal moves", &Options::moves, Moves::Straight);
    const Moves moves = rules.options.moves;
    mistakes.push_back(
        {"it takes no diagonal moves", rulesFor({rules.options.algorithm, Moves::Straight})});
    mistakes.push_back({"it sorts by g + h, as A* does", rulesFor({"astar", moves})});
    mistakes.push_back(
        {"it sorts by h alone, as greedy search does", rulesFor({"best-first", moves})});
    mistakes.push_back({"it counts moves, as breadth-first search does", rulesFor({"bfs", moves})});

    // With no heuristic every cell ties, so such a greedy search would account for any order.
    std::erase_if(mistakes, [](const Mistake& mistake) {
        return mistake.rules.options.algorithm == "best-first" &&
               mistake.rules.options.heuristic == Heuristic::Zero;
    });
    return mistakes;
}

// A mistake is named only if it accounts for the whole order.
std::string likelyCause(const Submission& submission, const Terrain& terrain,
                        const SearchRules& rules, const Deadline& deadline) {
    for (const Mistake& mistake : commonMistakes(terrain, submission.map.markers, rules)) {
        Submission meant = submission;
        if (mistake.meant) {
            std::ranges::transform(meant.printed.order, meant.printed.order.begin(), mistake.meant);
        }
        if (const auto verdict = judge(meant, terrain, mistake.rules, deadline);
            verdict && verdict->valid()) {
            return " Likely cause: " + mistake.description + ". That accounts for every step.";
        }
    }
    return {};
}

void checkSubmission(const Submission& submission) {
    const Map& map = submission.map;
    const Options& options = submission.options;
    if (!canCheck(options)) {
        throw InputError("only a one-way astar, dijkstra, best-first or bfs can be checked");
    }
    if (!map.markers.stations.empty()) {
        throw InputError("a search on a map with stations cannot be checked; remove them");
    }
    checkQuery(map.grid, map.markers, findAlgorithm(options.algorithm));
}

// Follows the first `count` cells of the order, and then the tie rule's own.
Result correct(const Submission& submission, std::size_t count, bool tightest, Recorder& recorder,
               const std::stop_token& stop) {
    const Map& map = submission.map;
    const Options& options = submission.options;
    const Terrain terrain(map.grid);
    const std::vector<Point>& order = submission.printed.order;
    Follower search(terrain, map.markers, {terrain, map.markers, options, tightest}, &recorder);
    // A search that may stop on opening the end need not have taken it in its turn.
    for (std::size_t i = 0; search.next() && !stop.stop_requested(); ++i) {
        search.expand(i < count && search.isAmongLowest(order[i]) ? order[i] : *search.next());
    }

    Result result = noPath(search.next().has_value());
    if (const std::optional<Point> end = search.expandedEnd()) {
        result = {.status = Status::Found, .path = search.pathTo(*end)};
        result.cost = pathCost(terrain, result.path);
    }
    if (options.hasOwnHeuristic()) {
        result.audit = Solver(map.grid).solve(map.markers, options, stop).audit;
    }
    result.optimal =
        result.found() && promisesLeastCost(options, terrain.weighted(), result.audit.get());
    result.expanded = search.steps();
    result.largestOpen = search.largestOpen();
    search.finish();
    return result;
}

} // namespace

bool canCheck(const Options& options) {
    const std::optional<ByHand>& byHand = findAlgorithm(options.algorithm).byHand;
    return byHand && byHand->key && !settled(options).bidirectional;
}

std::optional<Verdict> check(const Submission& submission, const Deadline& deadline) {
    checkSubmission(submission);
    const Map& map = submission.map;
    const Options& options = submission.options;
    const Terrain terrain(map.grid);
    const SearchRules rules(terrain, map.markers, options);
    std::optional<Verdict> verdict = judge(submission, terrain, rules, deadline);
    // On heavy ground `auto` is more than the textbook's distance, and a program may use either.
    if (verdict && !verdict->valid() && terrain.weighted()) {
        const auto other =
            judge(submission, terrain, {terrain, map.markers, options, true}, deadline);
        if (other && other->valid()) {
            return Verdict{.tightest = true};
        }
    }
    // The other faults name their own cause.
    constexpr std::array puzzling{Fault::OffMap,    Fault::Wall,     Fault::NotOpen,
                                  Fault::NotLowest, Fault::WrongTie, Fault::Corner,
                                  Fault::Incomplete};
    if (verdict && std::ranges::count(puzzling, verdict->fault) > 0) {
        verdict->reason += likelyCause(submission, terrain, rules, deadline);
    }
    return verdict;
}

Run::Script correction(const std::shared_ptr<const Submission>& submission,
                       const Verdict& verdict) {
    const std::size_t legal = verdict.valid() ? submission->printed.order.size() : verdict.step - 1;
    return {[submission, legal, tightest = verdict.tightest](Recorder& recorder,
                                                             const std::stop_token& stop) {
                return correct(*submission, legal, tightest, recorder, stop);
            },
            narratorFor(submission->options)};
}

} // namespace pathlight
