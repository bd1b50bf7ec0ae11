// Runs the search loop from the starts to the ends.
#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/best_first.h"
#include "core/engine/cell_set.h"
#include "core/engine/heuristic.h"
#include "core/engine/paths.h"
#include "core/engine/workspace.h"

namespace pathlight {

// The result's path is the chain of parents. Given a literal nullptr for the recorder, the compiler
// drops the tests for it.
[[gnu::flatten]] Result searchOneWay(const Job& job, Space auto& space, Priority auto priority,
                                     OpenList auto& open, auto recorder) {
    BestFirst search(space, priority, job.toEnds, open, job.workspace.nodes(), recorder);
    for (const Point start : job.markers.starts) {
        search.start(job.terrain.cell(start));
    }
    const CellSet ends(job.terrain, job.markers.ends);
    const Cell end = search.run([&](Cell cell) { return ends.contains(cell); }, job.deadline);

    Result result = end == noCell
                        ? noPath(search.openCount() > 0)
                        : Result{.status = Status::Found, .path = search.nodes().pathTo(end)};
    result.expanded = search.expanded();
    result.largestOpen = search.largestOpen();
    search.finish();
    return result;
}

// Whether each cell that can reach an end has its least g when it is expanded.
inline bool isConsistent(const Job& job) {
    return job.audit ? job.audit->consistent() : !canOverestimate(job.options);
}

// Buckets are the faster list, but know one tie rule and want keys that do not fall.
inline bool bucketsSuit(const Job& job) {
    return job.options.ties == Ties::Newest && !canOverestimate(job.options);
}

inline Buckets& emptyBuckets(const Job& job, Cost dearestStep, Side side = Side::Forward) {
    // Under the tightest heuristic a step leaves f as it is or raises it by 2 - √2 or more. Under
    // the others the rise can be anything, and narrow buckets are best.
    const Options& options = job.options;
    const bool tight =
        options.heuristic == tightestFor(options.moves) && options.heuristicWeight == 1;
    const Cost leastRise = options.heuristic == Heuristic::Zero ? straightCost
                           : tight                              ? 2 * straightCost - diagonalCost
                                                                : straightCost / 128;
    Buckets& buckets = job.workspace.buckets(side);
    buckets.reset(leastRise, 2 * dearestStep); // h rises by no more than g
    return buckets;
}

// The same on the faster open list that suits, for a priority under which keys only rise.
Result searchOneWay(const Job& job, Space auto& space, Priority auto priority) {
    if (bucketsSuit(job)) {
        Buckets& buckets = emptyBuckets(job, space.dearestStep());
        return job.recorder ? searchOneWay(job, space, priority, buckets, job.recorder)
                            : searchOneWay(job, space, priority, buckets, nullptr);
    }
    Heap heap(job.options.ties);
    return searchOneWay(job, space, priority, heap, job.recorder);
}

} // namespace pathlight
