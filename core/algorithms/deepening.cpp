// IDA* and iterative deepening: depth-first searches under a bound that grows.
//
// The textbook versions walk every path within the bound, and a grid has exponentially many. These
// remember the lowest g that any iteration has given each cell, and drop every dearer way to it.
#include "core/engine/one_way.h"

#include <utility>

namespace pathlight {
namespace {

template <Charge charge>
class Deepening {
public:
    explicit Deepening(const Job& job)
        : job_(job), neighbours_(job.terrain, job.options.moves),
          estimate_(job.options, job.markers.ends), ends_(job.terrain, job.markers.ends),
          nodes_(job.workspace.nodes(Side::Forward)), lowest_(job.workspace.nodes(Side::Backward)) {
    }

    Result run() {
        lowest_.beginSearch();
        for (const Point start : job_.markers.starts) {
            nextBound_ = std::min(nextBound_, estimate_(start));
        }
        Cell end = noCell;
        for (int iteration = 1; end == noCell && nextBound_ != infiniteCost && !cutShort_;
             ++iteration) {
            beginIteration(iteration);
            end = searchWithinBound();
        }
        Result result = noPath(cutShort_);
        if (end != noCell) {
            result = {.status = Status::Found,
                      .path = followParents(end, job_.terrain, nodes_, neighbours_)};
        }
        result.expanded = expanded_;
        result.largestOpen = largestOpen_;
        return result;
    }

private:
    void beginIteration(int iteration) {
        bound_ = std::exchange(nextBound_, infiniteCost);
        if (job_.recorder) {
            for (const Cell cell : std::exchange(shown_, {})) {
                recordForgetting(cell);
            }
            job_.recorder->note({.cue = Cue::Bound, .cost = toReal(bound_), .number = iteration});
        }
        nodes_.beginSearch();
        for (const Point start : job_.markers.starts) {
            reach(job_.terrain.cell(start), 0, 0, noCell);
        }
    }

    Cell searchWithinBound() {
        while (!stack_.empty() && !cutShort_) {
            largestOpen_ = std::max(largestOpen_, std::ssize(stack_));
            const Cell cell = stack_.back();
            stack_.pop_back();
            if (!nodes_.isOpen(cell)) {
                continue; // it was pushed again more cheaply, and expanded then
            }
            nodes_.pass(cell, nodes_.g(cell), nodes_.direction(cell)); // it may be expanded again
            cutShort_ = job_.deadline.passedAt(++expanded_);
            if (job_.recorder) {
                job_.recorder->expand(cell, nodes_.g(cell), f(cell));
            }
            if (ends_.contains(cell)) {
                return cell;
            }
            neighbours_.forEach(cell, nodes_, nullptr,
                                [&](Cell next, Cost g, int direction, Cell parent) {
                                    if (!lowest_.isReached(next) || g <= lowest_.g(next)) {
                                        reach(next, g, direction, parent);
                                    }
                                });
        }
        return noCell;
    }

    void reach(Cell cell, Cost g, int direction, Cell parent) {
        if (job_.recorder) {
            recordReaching(cell, parent);
        }
        nodes_.open(cell, g, direction);
        lowest_.pass(cell, g);
        if (const Cost key = f(cell); key <= bound_) {
            stack_.push_back(cell);
        } else {
            nextBound_ = std::min(nextBound_, key);
        }
    }

    [[nodiscard]] Cost f(Cell cell) const {
        return nodes_.g(cell) + estimate_(job_.terrain.point(cell));
    }

    void recordReaching(Cell cell, Cell parent) {
        if (nodes_.isReached(cell) && !nodes_.isOpen(cell)) {
            job_.recorder->reopen(cell, nodes_.g(cell));
        }
        if (nodes_.isReached(cell)) {
            job_.recorder->reach(cell, parent, neighbours_.parent(cell, nodes_));
        } else {
            job_.recorder->reach(cell, parent, noCell);
            shown_.push_back(cell);
        }
    }

    void recordForgetting(Cell cell) {
        if (nodes_.isReached(cell) && !nodes_.isOpen(cell)) {
            job_.recorder->reopen(cell, nodes_.g(cell));
        }
        job_.recorder->forget(cell,
                              nodes_.g(cell) == 0 ? noCell : neighbours_.parent(cell, nodes_));
    }

    const Job& job_;
    Neighbours<charge> neighbours_;
    Estimate estimate_;
    CellSet ends_;
    Nodes& nodes_;  // this iteration
    Nodes& lowest_; // all iterations
    std::vector<Cell> stack_;
    std::vector<Cell> shown_; // what the recorder must be told to forget
    Cost bound_ = 0;
    Cost nextBound_ = infiniteCost;
    std::int64_t expanded_ = 0;
    std::ptrdiff_t largestOpen_ = 0;
    bool cutShort_ = false;
};

std::vector<PseudocodeLine> pseudocode(const char* firstBound, const char* withinBound) {
    return {{firstBound, {Cue::Start}},
            {"repeat, from the start each time:", {Cue::Bound}},
            {"  while the stack is not empty:"},
            {"    pop the cell on top", {Cue::Expand}},
            {"    if it is an end: return its path", {Cue::Found}},
            {"    for each neighbour, if no dearer:"},
            {withinBound, {Cue::Open, Cue::Improve}},
            {"  if none was past the bound: no path", {Cue::NoPath}},
            {"  bound = the least that was past it"}};
}

} // namespace

Algorithm idastar() {
    return {.name = "idastar",
            .title = "IDA*",
            .summary = "Searches depth-first within a bound on g + h, then raises the bound.",
            .promise = Promise::LeastCost,
            .order = Order::Deepening,
            .settings = {&setting::heuristic, &setting::heuristicWeight},
            .timeLimit = 10,
            .pseudocode = pseudocode("bound = h of the start", "      push it if g + h ≤ bound"),
            .run = [](const Job& job) { return Deepening<Charge::Weighted>(job).run(); }};
}

Algorithm iddfs() {
    return {.name = "iddfs",
            .title = "Iterative deepening",
            .summary = "Searches depth-first to a limited depth, then one step deeper.",
            .promise = Promise::FewestSteps,
            .order = Order::Deepening,
            .countsSteps = true,
            .timeLimit = 10,
            .pseudocode = pseudocode("bound = 0", "      push it if its depth ≤ bound"),
            .run = [](const Job& job) { return Deepening<Charge::One>(job).run(); }};
}

} // namespace pathlight
