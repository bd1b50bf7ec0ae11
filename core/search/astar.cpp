// A*, and the two searches that use half of its key: Dijkstra (g alone) and greedy (h alone).
#include "core/search/bidirectional.h"

namespace pathlight {
namespace {

Neighbours neighboursOf(const Job& job, Side side) {
    return {job.terrain, job.options.moves, chargeFor(job.terrain.weighted(), side)};
}

template <class IsProven>
Result search(const Job& job, bool withG, IsProven isProven) {
    const Key key{Estimate(job.options, job.markers.ends), withG};
    Neighbours forward = neighboursOf(job, Side::Forward);
    if (!job.options.bidirectional) {
        return searchOneWay(job, forward, key);
    }
    const std::array neighbours{forward, neighboursOf(job, Side::Backward)};
    if (bucketsSuit(job, key)) {
        Buckets& forwardOpen = job.workspace.buckets(Side::Forward);
        Buckets& backwardOpen = job.workspace.buckets(Side::Backward);
        forwardOpen.reset(largestRise(job.terrain));
        backwardOpen.reset(largestRise(job.terrain));
        return searchBothWays(job, neighbours, forwardOpen, backwardOpen, withG, isProven);
    }
    Heap forwardOpen(job.options.ties);
    Heap backwardOpen(job.options.ties);
    return searchBothWays(job, neighbours, forwardOpen, backwardOpen, withG, isProven);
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
