// Depth-first search: the search loop with a plain stack.
#include "core/engine/one_way.h"

namespace pathlight {
namespace {

class Stack {
public:
    void push(Entry entry, Cost /*key*/, Cost /*h*/) { entries_.push_back(entry); }
    Entry pop() {
        const Entry entry = entries_.back();
        entries_.pop_back();
        return entry;
    }
    [[nodiscard]] Cost lowestKey() const { return 0; }
    [[nodiscard]] bool empty(auto... /*isLive*/) const { return entries_.empty(); }

private:
    std::deque<Entry> entries_; // never pauses to copy itself, however large
};

// Offers every neighbour, cheaper or not. One that is on the stack already moves to the top, which
// is what makes the search go deep.
class AllNeighbours : public Neighbours<Charge::One> {
public:
    using Neighbours::Neighbours;

    template <class Reach>
    void forEach(Cell cell, const Nodes& nodes, Recorder* /*recorder*/, Reach reach) const {
        for (const int direction : Each(legal(cell))) {
            const Cell next = terrain_.neighbour(cell, direction);
            // A start that is waiting on the stack stays a start.
            if (!nodes.isReached(next) || (nodes.isOpen(next) && nodes.g(next) != 0)) {
                reach(next, nodes.g(cell) + straightCost, direction, cell);
            }
        }
    }
};

Result search(const Job& job) {
    AllNeighbours neighbours(job.terrain, job.options.moves);
    Stack stack;
    return searchOneWay<ByG>(job, neighbours, stack, job.recorder);
}

} // namespace

Algorithm dfs() {
    return {.name = "dfs",
            .title = "Depth-first",
            .summary = "Goes on from the newest cell, and backs up only at a dead end.",
            .promise = Promise::SomePath,
            .order = Order::Stack,
            .countsSteps = true,
            .pseudocode = {{"push the start on the stack", {Cue::Start}},
                           {"while the stack is not empty:"},
                           {"  pop the cell on top", {Cue::Expand}},
                           {"  if it is an end: return its path", {Cue::Found}},
                           {"  for each neighbour not expanded:"},
                           {"    if it is new: push it", {Cue::Open}},
                           {"    else move it to the top", {Cue::Improve}},
                           {"there is no path", {Cue::NoPath}}},
            .run = search};
}

} // namespace pathlight
