// Runs the search loop from the starts to the ends.
#pragma once

#include "core/search/algorithm.h"
#include "core/search/best_first.h"
#include "core/search/cell_set.h"
#include "core/search/paths.h"
#include "core/search/workspace.h"

namespace pathlight {

// The result's path is the chain of parents.
template <class Successors, class OpenList>
[[gnu::flatten]] Result searchOneWay(const Job& job, Successors& successors, OpenList& open,
                                     const Key& key) {
    BestFirst search(job.terrain, job.workspace.nodes(), open, successors, key, job.recorder);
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
inline bool bucketsSuit(const Job& job, const Key& key) {
    return key.withG && job.options.ties == Ties::Newest && !canOverestimate(job.options);
}

inline Buckets& emptyBuckets(const Job& job, Side side = Side::Forward) {
    // Under the tightest heuristic, or none, a step leaves f as it is or raises it by 2 - √2 or
    // more.
    const Options& options = job.options;
    const Heuristic tightest =
        options.moves == Moves::Straight ? Heuristic::Manhattan : Heuristic::Octile;
    const bool coarse = options.heuristic == Heuristic::Zero ||
                        (options.heuristic == tightest && options.heuristicWeight == 1);
    Buckets& buckets = job.workspace.buckets(side);
    buckets.reset(coarse ? 2 * straightCost - diagonalCost : straightCost / 128);
    return buckets;
}

template <class Successors>
Result searchOneWay(const Job& job, Successors& successors, const Key& key) {
    if (bucketsSuit(job, key)) {
        return searchOneWay(job, successors, emptyBuckets(job), key);
    }
    Heap heap(job.options.ties);
    return searchOneWay(job, successors, heap, key);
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
