// A*: the search loop of core/engine/best_first.h, sorted by f = g + h.
#include "core/algorithms/astar.h"

#include "core/engine/bidirectional.h"
#include "core/engine/onward.h"

namespace pathlight {
namespace {

// Each side's lowest f is a lower bound on every path not yet seen.
constexpr auto eitherFReaches = [](Cost cost, Cost forwardKey, Cost backwardKey) {
    return std::max(forwardKey, backwardKey) >= cost;
};

template <Space OneWay, Space BothWays>
Result searchWith(const Job& job, Priority auto priority) {
    if (job.options.bidirectional) {
        return searchBothWays<BothWays>(job, priority, eitherFReaches);
    }
    OneWay neighbours(job.terrain, job.options.moves);
    return searchOneWay(job, neighbours, priority);
}

std::unique_ptr<Narrator> narrator(const Options& options) {
    Wording wording = astarWording();
    if (options.reopen) {
        wording.onwards.front() = {"for each neighbour:"};
        wording.onwards.push_back({"    and if it was expanded, reopen it", {cue::reopen}});
    }
    return std::make_unique<SearchNarrator>(options, wording);
}

} // namespace

Result astarSearch(const Job& job) {
    using All = Neighbours<Charge::Weighted>;
    if (job.options.reopen) {
        return searchWith<All, All>(job, LowestFReopening{});
    }
    // These only leave out neighbours that the loop would pass over.
    using Weighted = CheaperNeighbours<Charge::Weighted>;
    return job.terrain.weighted()
               ? searchWith<Weighted, Weighted>(job, LowestF{})
               : searchWith<OnwardNeighbours, CheaperNeighbours<Charge::Length>>(job, LowestF{});
}

Wording astarWording() {
    return {.shows = Shows::GHAndF,
            .take = "current = open cell of lowest g + h",
            .stop = "a side's lowest f ≥ best meeting",
            .taking = "%1, with %2: that was the lowest on its open list."};
}

Algorithm astar() {
    return {.name = "astar",
            .title = "A*",
            .summary = "Expands the cell with the lowest cost so far plus estimate to the end.",
            .promise = Promise::LeastCost,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties, &setting::bidirectional,
                         &setting::reopen},
            .byHand = ByHand{.taking = "Expand the open cell with the lowest f = g + h.",
                             .key = LowestF::key},
            .run = astarSearch,
            .narrator = narrator};
}

} // namespace pathlight
