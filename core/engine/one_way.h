// Runs the search loop from the starts to the ends.
#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/best_first.h"
#include "core/engine/cell_set.h"
#include "core/engine/paths.h"
#include "core/engine/workspace.h"

namespace pathlight {

// The result's path is the chain of parents. Given a literal nullptr for the recorder, the compiler
// drops the tests for it.
template <class Key, class Successors, class OpenList>
[[gnu::flatten]] Result searchOneWay(const Job& job, Successors& successors, OpenList& open,
                                     auto recorder) {
    const Estimate estimate(job.options, job.markers.ends);
    BestFirst search(job.terrain, job.workspace.nodes(), open, successors, Key{}, estimate,
                     recorder);
    const CellSet ends(job.terrain, job.markers.ends);
    search.start(job.markers.starts);
    const Cell end = search.run([&](Cell cell) { return ends.contains(cell); }, job.deadline);

    Result result = end == noCell ? noPath(search.openCount() > 0)
                                  : Result{.status = Status::Found, .path = search.pathTo(end)};
    result.expanded = search.expanded();
    result.largestOpen = search.largestOpen();
    return result;
}

// Buckets are the faster list, but know one tie rule and want keys that do not fall.
inline bool bucketsSuit(const Job& job) {
    return job.options.ties == Ties::Newest && !canOverestimate(job.options);
}

inline Buckets& emptyBuckets(const Job& job, Cost dearestStep, Side side = Side::Forward) {
    // Under the tightest heuristic a step leaves f as it is or raises it by 2 - √2 or more. Under
    // the others the rise can be anything, and narrow buckets are best.
    const Options& options = job.options;
    const Heuristic tightest =
        options.moves == Moves::Straight ? Heuristic::Manhattan : Heuristic::Octile;
    const bool tight = options.heuristic == tightest && options.heuristicWeight == 1;
    const Cost leastRise = options.heuristic == Heuristic::Zero ? straightCost
                           : tight                              ? 2 * straightCost - diagonalCost
                                                                : straightCost / 128;
    Buckets& buckets = job.workspace.buckets(side);
    buckets.reset(leastRise, dearestStep + diagonalCost);
    return buckets;
}

template <class Key, class Successors>
Result searchOneWay(const Job& job, Successors& successors) {
    if (Key::withG && bucketsSuit(job)) {
        Buckets& buckets = emptyBuckets(job, successors.dearestStep());
        return job.recorder ? searchOneWay<Key>(job, successors, buckets, job.recorder)
                            : searchOneWay<Key>(job, successors, buckets, nullptr);
    }
    Heap heap(job.options.ties);
    return searchOneWay<Key>(job, successors, heap, job.recorder);
}

// The loop as the window shows it, around the lines in which algorithms differ.
inline std::vector<PseudocodeLine>
bestFirstPseudocode(const char* take, const std::vector<PseudocodeLine>& successors = {
                                          {"  for each neighbour not expanded:"}}) {
    std::vector<PseudocodeLine> lines{{"open the start, with g = 0", {Cue::Start}},
                                      {"while a cell is open:"},
                                      {take, {Cue::Expand}},
                                      {"  if it is an end: return its path", {Cue::Found}}};
    lines.insert(lines.end(), successors.begin(), successors.end());
    lines.insert(lines.end(), {{"    if it is new: open it", {Cue::Open}},
                               {"    if this way is cheaper: update it", {Cue::Improve}},
                               {"there is no path", {Cue::NoPath}}});
    return lines;
}

} // namespace pathlight
