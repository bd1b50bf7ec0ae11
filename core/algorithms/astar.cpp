// A*, and the two searches that use half of its key: Dijkstra (g alone) and greedy (h alone).
#include "core/engine/bidirectional.h"
#include "core/engine/onward.h"

namespace pathlight {
namespace {

template <class Key, Charge charge, class IsProven>
Result search(const Job& job, IsProven isProven) {
    Neighbours<charge> forward(job.terrain, job.options.moves, Side::Forward);
    if (!job.options.bidirectional) {
        if constexpr (Key::withH && charge == Charge::Length) {
            OnwardNeighbours onward(job.terrain, job.options.moves);
            return searchOneWay<Key>(job, onward);
        } else {
            return searchOneWay<Key>(job, forward);
        }
    }
    const std::array neighbours{forward,
                                Neighbours<charge>(job.terrain, job.options.moves, Side::Backward)};
    if (Key::withG && bucketsSuit(job)) {
        return searchBothWays<Key>(
            job, neighbours, emptyBuckets(job, forward.dearestStep(), Side::Forward),
            emptyBuckets(job, forward.dearestStep(), Side::Backward), isProven);
    }
    Heap forwardOpen(job.options.ties);
    Heap backwardOpen(job.options.ties);
    return searchBothWays<Key>(job, neighbours, forwardOpen, backwardOpen, isProven);
}

template <class Key, class IsProven>
Result search(const Job& job, IsProven isProven) {
    return job.terrain.weighted() ? search<Key, Charge::Weighted>(job, isProven)
                                  : search<Key, Charge::Length>(job, isProven);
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
    return {.name = "astar",
            .title = "A*",
            .summary = "Expands the cell with the lowest cost so far plus estimate to the end.",
            .promise = Promise::LeastCost,
            .order = Order::LowestF,
            .settings = {&setting::heuristic, &setting::heuristicWeight, &setting::ties,
                         &setting::bidirectional},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g + h"),
            .run = [](const Job& job) { return search<ByF>(job, eitherFReaches); }};
}

Algorithm dijkstra() {
    return {.name = "dijkstra",
            .title = "Dijkstra",
            .summary = "Expands cells in order of their cost from the start.",
            .promise = Promise::LeastCost,
            .order = Order::LowestG,
            .settings = {&setting::ties, &setting::bidirectional},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest g"),
            .run = [](const Job& job) { return search<ByG>(job, frontiersPass); }};
}

Algorithm greedyBestFirst() {
    return {.name = "best-first",
            .title = "Greedy best-first",
            .summary = "Expands the cell that looks nearest to the end, whatever it cost to reach.",
            .promise = Promise::SomePath,
            .order = Order::LowestH,
            .settings = {&setting::heuristic, &setting::heuristicWeight, &setting::ties,
                         &setting::bidirectional},
            .pseudocode = bestFirstPseudocode("  take the open cell with lowest h"),
            .run = [](const Job& job) { return search<ByH>(job, anyContact); }};
}

} // namespace pathlight
