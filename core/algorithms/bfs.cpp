// Breadth-first search: the search loop with a plain queue, and every step counted as one.
#include "core/engine/bidirectional.h"

namespace pathlight {
namespace {

Result search(const Job& job) {
    using Graph = CheaperNeighbours<Charge::One>;
    Queue forward;
    if (job.options.bidirectional) {
        Queue backward;
        return searchBothWays<Graph>(job, LowestG{}, forward, backward, frontiersPass);
    }
    Graph neighbours(job.terrain, job.options.moves);
    return searchOneWay(job, neighbours, LowestG{}, forward, job.recorder);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return std::make_unique<SearchNarrator>(
        options,
        Wording{.shows = Shows::Depth,
                .start = "put the start in the queue",
                .loop = "while the queue is not empty:",
                .take = "current = the cell at the front",
                .onwards = {{"for each neighbour not yet seen:"},
                            {"  depth = depth(current) + 1"},
                            {"  parent = current"},
                            {"  put it at the back", {cue::open}}},
                .stop = "both depths sum to best meeting",
                .taking = "%1, at %2: it had waited longest in the queue.",
                .cause = "breadth-first search counts moves, and a diagonal one costs more.",
                .causeOnWeights = "breadth-first search counts moves, whatever each one costs."});
}

} // namespace

Algorithm bfs() {
    return {.name = "bfs",
            .title = "Breadth-first",
            .summary = "Expands cells in rings, by their number of moves from the start.",
            .promise = Promise::FewestSteps,
            .settings = {&setting::bidirectional},
            .byHand =
                ByHand{.taking = "The open list is a queue: expand the cell that was added first.",
                       .adding = "Never add a cell that is in the queue or has been expanded.",
                       .countsSteps = true,
                       .key = LowestG::key,
                       .ties = Ties::Oldest},
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
