#include "core/study/check.h"

#include "core/engine/paths.h"
#include "core/search/solver.h"
#include "core/study/judge.h"

#include <algorithm>
#include <cmath>

namespace pathlight {
namespace {

constexpr std::array<std::string_view, 4> checkable{"astar", "dijkstra", "best-first", "bfs"};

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
std::vector<Mistake> commonMistakes(const SearchRules& rules, const std::vector<Point>& ends) {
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
        mistakes.push_back({description, SearchRules(options, ends)});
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
    for (const std::string_view name : std::span(heuristicNames.names).subspan(1)) { // not `auto`
        add("the heuristic is " + std::string(name), &Options::heuristic,
            heuristicNames.parse(name));
    }
    add("it takes no diagonal steps", &Options::moves, Moves::Straight);
    const Moves moves = rules.options.moves;
    mistakes.push_back({"it takes no diagonal steps",
                        SearchRules({rules.options.algorithm, Moves::Straight}, ends)});
    mistakes.push_back({"it sorts by g + h, as A* does", SearchRules({"astar", moves}, ends)});
    mistakes.push_back(
        {"it sorts by h alone, as greedy search does", SearchRules({"best-first", moves}, ends)});
    mistakes.push_back(
        {"it counts steps, as breadth-first search does", SearchRules({"bfs", moves}, ends)});

    // With no heuristic every cell ties, so such a greedy search would account for any order.
    std::erase_if(mistakes, [](const Mistake& mistake) {
        return mistake.rules.options.algorithm == "best-first" &&
               mistake.rules.options.heuristic == Heuristic::Zero;
    });
    return mistakes;
}

// A mistake is named only if it accounts for the whole order.
std::string likelyCause(const Submission& submission, const SearchRules& rules,
                        const Deadline& deadline) {
    for (const Mistake& mistake : commonMistakes(rules, submission.map.markers.ends)) {
        Submission meant = submission;
        if (mistake.meant) {
            std::ranges::transform(meant.order, meant.order.begin(), mistake.meant);
        }
        if (const auto verdict = judge(meant, mistake.rules, deadline);
            verdict && verdict->valid()) {
            return " Likely cause: " + mistake.description + ". That accounts for every step.";
        }
    }
    return {};
}

SearchRules rulesOf(const Submission& submission) {
    const auto& [map, options, order, exactTies] = submission;
    if (!canCheck(options)) {
        throw InputError("only a one-way astar, dijkstra, best-first or bfs can be checked");
    }
    if (!map.markers.stations.empty()) {
        throw InputError("a search on a map with stations cannot be checked; remove them");
    }
    checkQuery(map.grid, map.markers, findAlgorithm(options.algorithm));
    return {options, map.markers.ends};
}

bool isLegal(const Grid& grid, Moves moves, const std::vector<Point>& path) {
    const auto isIllegalStep = [&](Point from, Point to) {
        const auto direction = std::ranges::find(offsets, to - from) - offsets.begin();
        return !has(legalSteps(grid, moves, from), int(direction));
    };
    return std::ranges::adjacent_find(path, isIllegalStep) == path.end();
}

// Replays the first `count` cells of the order, and then, if `finish`, the tie rule's own.
Result record(const Submission& submission, std::size_t count, bool finish, Recorder& recorder,
              const Deadline& deadline) {
    const auto& [map, options, order, exactTies] = submission;
    GuidedSearch search(map, rulesOf(submission), &recorder);
    for (std::size_t i = 0; i < count && !deadline.passed(); ++i) {
        const GuidedSearch::Node* node = search.find(order[i]);
        if (map.grid.contains(order[i]) && (!node || node->expandedAt == 0)) {
            search.expand(order[i]);
        }
    }
    while (finish && search.next() && !deadline.passed()) {
        search.expand(*search.next());
    }
    recorder.publish();

    Result result = noPath(search.next() || search.expandedEnd());
    result.cutShort = deadline.passed();
    const auto isReached = [&](Point end) { return search.find(end) != nullptr; };
    const auto openedEnd = std::ranges::find_if(map.markers.ends, isReached);
    if (openedEnd != map.markers.ends.end() && !result.cutShort) {
        const std::vector<Point> path = search.pathTo(search.expandedEnd().value_or(*openedEnd));
        if (std::ranges::count(map.markers.starts, path.front()) > 0 &&
            isLegal(map.grid, options.moves, path)) {
            const Terrain terrain(map.grid);
            result = {.status = Status::Found,
                      .path = path,
                      .cost = pathCost(terrain, path),
                      .optimal = finish && promisesLeastCost(options, terrain.weighted())};
        }
    }
    result.expanded = search.steps();
    return result;
}

} // namespace

bool canCheck(const Options& options) {
    return std::ranges::count(checkable, options.algorithm) > 0 && !settled(options).bidirectional;
}

std::optional<Verdict> check(const Submission& submission, const Deadline& deadline) {
    const SearchRules rules = rulesOf(submission);
    std::optional<Verdict> verdict = judge(submission, rules, deadline);
    // The other faults name their own cause.
    constexpr std::array puzzling{Fault::OffMap,    Fault::Wall,     Fault::NotOpen,
                                  Fault::NotLowest, Fault::WrongTie, Fault::Corner,
                                  Fault::Incomplete};
    if (verdict && std::ranges::count(puzzling, verdict->fault) > 0) {
        verdict->reason += likelyCause(submission, rules, deadline);
    }
    return verdict;
}

Result recordStudent(const Submission& submission, Recorder& recorder, std::stop_token stop) {
    return record(submission, submission.order.size(), false, recorder,
                  Deadline(noTimeLimit, std::move(stop)));
}

Result recordCorrection(const Submission& submission, const Verdict& verdict, Recorder& recorder,
                        std::stop_token stop) {
    return record(submission, verdict.valid() ? submission.order.size() : verdict.step - 1, true,
                  recorder, Deadline(noTimeLimit, std::move(stop)));
}

} // namespace pathlight
