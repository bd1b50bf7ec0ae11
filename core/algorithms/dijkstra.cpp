// Dijkstra's search: the search loop, sorted by g alone.
#include "core/engine/bidirectional.h"

namespace pathlight {
namespace {

template <Space Graph>
Result searchWith(const Job& job) {
    if (job.options.bidirectional) {
        return searchBothWays<Graph>(job, LowestG{}, frontiersPass);
    }
    Graph neighbours(job.terrain, job.options.moves);
    return searchOneWay(job, neighbours, LowestG{});
}

Result search(const Job& job) {
    return job.terrain.weighted() ? searchWith<CheaperNeighbours<Charge::Weighted>>(job)
                                  : searchWith<CheaperNeighbours<Charge::Length>>(job);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    return std::make_unique<SearchNarrator>(
        options, Wording{.shows = Shows::G,
                         .take = "current = open cell of lowest g",
                         .stop = "both lowest g sum to best meeting",
                         .taking = "%1, with %2: that was the lowest on its open list."});
}

} // namespace

Algorithm dijkstra() {
    return {.name = "dijkstra",
            .title = "Dijkstra",
            .summary = "Expands cells in order of their cost from the start.",
            .promise = Promise::LeastCost,
            .settings = {&setting::ties, &setting::bidirectional},
            .byHand =
                ByHand{.taking = "Expand the open cell with the lowest g.", .key = LowestG::key},
            .run = search,
            .narrator = narrator};
}

} // namespace pathlight
