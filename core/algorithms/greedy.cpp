// Greedy best-first search: the search loop, sorted by h alone. Its keys fall, so it needs a heap.
#include "core/engine/bidirectional.h"

namespace pathlight {
namespace {

Result search(const Job& job) {
    using Graph = CheaperNeighbours<Charge::Weighted>;
    Heap forward(job.options.ties);
    if (job.options.bidirectional) {
        Heap backward(job.options.ties);
        const auto anyContact = [](Cost, Cost, Cost) { return true; };
        return searchBothWays<Graph>(job, LowestH{}, forward, backward, anyContact);
    }
    Graph neighbours(job.terrain, job.options.moves);
    return searchOneWay(job, neighbours, LowestH{}, forward, job.recorder);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return std::make_unique<SearchNarrator>(
        options,
        Wording{.shows = Shows::GAndH,
                .take = "current = open cell of lowest h",
                .stop = "they have met",
                .stopped = "they have a meeting, and look for no better one",
                .taking = "%1, with %2: that was the lowest on its open list.",
                .improving =
                    "The way to %1 through %3 is cheaper, so it takes that. It still has %2.",
                .cause = "greedy search picks its cells by h alone, whatever they have cost."});
}

} // namespace

Algorithm greedyBestFirst() {
    return {.name = "best-first",
            .title = "Greedy best-first",
            .summary = "Expands the cell that looks nearest to the end, whatever it cost to reach.",
            .promise = Promise::SomePath,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties, &setting::bidirectional},
            .byHand =
                ByHand{.taking = "Expand the open cell with the lowest h.", .key = LowestH::key},
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
