// Breadth-first search: the search loop with a plain queue, and every step counted as one.
#include "core/engine/bidirectional.h"

namespace pathlight {
namespace {

Result search(const Job& job) {
    Neighbours<Charge::One> neighbours(job.terrain, job.options.moves);
    Queue forward;
    Queue backward;
    return job.options.bidirectional ? searchBothWays<ByG>(job, std::array{neighbours, neighbours},
                                                           forward, backward, frontiersPass)
                                     : searchOneWay<ByG>(job, neighbours, forward, job.recorder);
}

} // namespace

Algorithm bfs() {
    return {.name = "bfs",
            .title = "Breadth-first",
            .summary = "Expands cells in rings, by their number of steps from the start.",
            .promise = Promise::FewestSteps,
            .order = Order::Queue,
            .settings = {&setting::bidirectional},
            .countsSteps = true,
            .pseudocode = {{"put the start in the queue", {Cue::Start}},
                           {"while the queue is not empty:"},
                           {"  take the cell at its front", {Cue::Expand}},
                           {"  if it is an end: return its path", {Cue::Found}},
                           {"  for each neighbour not yet seen:"},
                           {"    put it at the back", {Cue::Open}},
                           {"there is no path", {Cue::NoPath}}},
            .run = search};
}

} // namespace pathlight
