// Depth-first search: the search loop with a plain stack.
#include "core/engine/one_way.h"
#include "core/engine/search_narrator.h"

namespace pathlight {
namespace {

// Any way is better than an older one. So a neighbour that is on the stack already moves to the
// top, which is what makes the search go deep.
struct Newest : LowestG {
    static bool isBetter(const Nodes& nodes, Cell cell, Cost /*g*/) {
        // A start that is waiting on the stack stays a start.
        return !nodes.isReached(cell) || (nodes.isOpen(cell) && nodes.g(cell) != 0);
    }
};

Result search(const Job& job) {
    Neighbours<Charge::One> neighbours(job.terrain, job.options.moves);
    Stack stack;
    return searchOneWay(job, neighbours, Newest{}, stack, job.recorder);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return std::make_unique<SearchNarrator>(
        options,
        Wording{.shows = Shows::Depth,
                .start = "push the start on the stack",
                .loop = "while the stack is not empty:",
                .take = "current = pop the cell on top",
                .onwards = {{"for each neighbour not expanded:"},
                            {"  depth = depth(current) + 1"},
                            {"  parent = current"},
                            {"  if it is new: push it", {cue::open}},
                            {"  else move it to the top", {cue::improve}}},
                .taking = "%1, at %2: it was on top of the stack.",
                .improving = "Moved %1 to the top of the stack: it now comes from %3, at %2.",
                .improved = "moved %1 to the top",
                .keysCanTie = false,
                .cause = "depth-first search never looks at what a path has cost."});
}

} // namespace

Algorithm dfs() {
    return {.name = "dfs",
            .title = "Depth-first",
            .summary = "Goes on from the newest cell, and backs up only at a dead end.",
            .promise = Promise::SomePath,
            .byHand =
                ByHand{.taking = "The open list is a stack: expand the cell that was added last.",
                       .adding = "A neighbour that is on the stack moves to the top, and takes the "
                                 "new parent. Never add an expanded cell again.",
                       .countsSteps = true},
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
