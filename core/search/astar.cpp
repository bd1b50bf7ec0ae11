// A*, and the two searches that use half of its key: Dijkstra (g alone) and greedy (h alone).
#include "core/search/bidirectional.h"

namespace pathlight {
namespace {

template <Charge charge, class IsProven>
Result search(const Job& job, bool withG, IsProven isProven) {
    const Key key{Estimate(job.options, job.markers.ends), withG};
    Neighbours<charge> forward(job.terrain, job.options.moves, Side::Forward);
    if (!job.options.bidirectional) {
        return searchOneWay(job, forward, key);
    }
    const std::array neighbours{forward,
                                Neighbours<charge>(job.terrain, job.options.moves, Side::Backward)};
    if (bucketsSuit(job, key)) {
        return searchBothWays(job, neighbours, emptyBuckets(job, Side::Forward),
                              emptyBuckets(job, Side::Backward), withG, isProven);
    }
    Heap forwardOpen(job.options.ties);
    Heap backwardOpen(job.options.ties);
    return searchBothWays(job, neighbours, forwardOpen, backwardOpen, withG, isProven);
}

template <class IsProven>
Result search(const Job& job, bool withG, IsProven isProven) {
    return job.terrain.weighted() ? search<Charge::Weighted>(job, withG, isProven)
                                  : search<Charge::Length>(job, withG, isProven);
}

// Each side's lowest f is a lower bound on every path not yet seen.
bool eitherFReaches(Cost cost, Cost forwardKey, Cost backwardKey) {
    return std::max(forwardKey, backwardKey) >= cost;
}

bool anyContact(Cost /*cost*/, Cost /*forwardKey*/, Cost /*backwardKey*/) {
    return true;
}

} // namespace

Algorithm astar() {
    return {
        .name = "astar",
        .title = "A*",
        .summary = "Expands the cell with the lowest cost so far plus estimate to the end.",
        .promise = Promise::LeastCost,
        .order = Order::LowestF,
        .takes = {.heuristic = true, .heuristicWeight = true, .ties = true, .bidirectional = true},
        .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h"),
        .run = [](const Job& job) { return search(job, true, eitherFReaches); }};
}

Algorithm dijkstra() {
    return {.name = "dijkstra",
            .title = "Dijkstra",
            .summary = "Expands cells in order of their cost from the start.",
            .promise = Promise::LeastCost,
            .order = Order::LowestG,
            .takes = {.ties = true, .bidirectional = true},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g"),
            .run = [](const Job& job) { return search(job, true, frontiersPass); }};
}

Algorithm greedyBestFirst() {
    return {
        .name = "best-first",
        .title = "Greedy best-first",
        .summary = "Expands the cell that looks nearest to the end, whatever it cost to reach.",
        .promise = Promise::SomePath,
        .order = Order::LowestH,
        .takes = {.heuristic = true, .heuristicWeight = true, .ties = true, .bidirectional = true},
        .pseudocode = bestFirstPseudocode("  take the open cell with lowest h"),
        .run = [](const Job& job) { return search(job, false, anyContact); }};
}

} // namespace pathlight
