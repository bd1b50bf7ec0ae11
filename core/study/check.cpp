#include "core/study/check.h"

#include "core/engine/paths.h"
#include "core/query/words.h"
#include "core/search/solver.h"
#include "core/study/causes.h"
#include "core/study/follower.h"
#include "core/study/judge.h"

#include <algorithm>

namespace pathlight {
namespace {

void checkSubmission(const Submission& submission) {
    const Map& map = submission.map;
    const Options& options = submission.options;
    if (!canCheck(options)) {
        throw InputError(
            "only a one-way astar, dijkstra, best-first, bfs, dfs, iddfs or idastar can be checked");
    }
    demandPlainAgent(options, "a program is checked for");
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
    Follower search(terrain, map.markers,
                    {terrain, map.markers, options, submission.diagonalCost, tightest}, &recorder);
    // A search that may stop on opening the end need not have taken it in its turn.
    for (std::size_t i = 0; search.next() && !stop.stop_requested(); ++i) {
        if (i < count && search.state(order[i]) == CellState::Expanded) {
            // A step of its own, which keeps the two runs side by side.
            recorder.tell({.cue = cue::expand,
                           .sentence = words::fill(
                               "Skipped an old entry for %1, which has been expanded already.",
                               {words::cell(order[i])})});
            continue;
        }
        search.expand(i < count && search.isAmongLowest(order[i]) ? order[i] : *search.next());
    }

    Result result = noPath(search.next().has_value());
    if (const std::optional<Point> end = search.expandedEnd()) {
        result = {.status = Status::Found, .path = search.pathTo(*end)};
        result.cost = submission.diagonalCost && search.rules().sumsCosts
                          ? search.rules().real(search.g(*end))
                          : pathCost(terrain, result.path);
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
    return pickingOf(options).has_value();
}

std::optional<Verdict> check(const Submission& submission, const Deadline& deadline) {
    checkSubmission(submission);
    const Map& map = submission.map;
    const Options& options = submission.options;
    const Terrain terrain(map.grid);
    const Evidence evidence(submission, terrain);
    const SearchRules rules(terrain, map.markers, options, submission.diagonalCost);
    std::optional<Verdict> verdict = judge(evidence, rules, deadline);
    if (!verdict) {
        return std::nullopt;
    }
    std::vector<Breach> breaches;
    breaches.push_back({rules, verdict->fault});
    // On heavy ground `auto` is more than the textbook's distance, and a program may use either.
    if (!verdict->valid() && terrain.weighted()) {
        const SearchRules tightest(terrain, map.markers, options, submission.diagonalCost, true);
        const auto differs = [&](Point cell) {
            return map.grid.contains(cell) && tightest.estimate(cell) != rules.estimate(cell);
        };
        if (std::ranges::any_of(submission.printed.order, differs)) {
            const std::optional<Verdict> other = judge(evidence, tightest, deadline);
            if (!other) {
                return std::nullopt;
            }
            breaches.push_back({tightest, other->fault});
            if (other->valid() || other->step > verdict->step) {
                verdict = other;
                verdict->tightest = true;
            }
        }
    }
    if (!verdict->valid()) {
        addCauses(*verdict, evidence, breaches, deadline);
    }
    // Causes that were cut short could leave one that only seems to stand alone.
    return deadline.passed() ? std::nullopt : verdict;
}

Run::Script correction(const std::shared_ptr<const Submission>& submission,
                       const Verdict& verdict) {
    const std::size_t legal = verdict.valid() ? submission->printed.order.size() : verdict.step - 1;
    return {[submission, legal, tightest = verdict.tightest](Recorder& recorder,
                                                             const std::stop_token& stop) {
                if (pickingOf(submission->options) != Picking::LowestKey) {
                    return Solver(submission->map.grid)
                        .solve(submission->map.markers, submission->options, stop, &recorder);
                }
                return correct(*submission, legal, tightest, recorder, stop);
            },
            narratorFor(submission->options)};
}

} // namespace pathlight
