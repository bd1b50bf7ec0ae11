// Runs the search loop twice, from the starts and from the ends, taking turns.
#pragma once

#include "core/engine/one_way.h"

namespace pathlight {

// The first contact is only a candidate. `isProven(cost, forwardKey, backwardKey)` says, from the
// lowest keys still open, when no cheaper path can remain.
template <class Key, class Successors, class OpenList, class IsProven>
Result searchBothWays(const Job& job, std::array<Successors, 2> neighbours, OpenList& forwardOpen,
                      OpenList& backwardOpen, IsProven isProven) {
    const Estimate toEnds(job.options, job.markers.ends);
    const Estimate toStarts(job.options, job.markers.starts);
    BestFirst forward(job.terrain, job.workspace.nodes(Side::Forward), forwardOpen, neighbours[0],
                      Key{}, toEnds, job.recorder, Side::Forward);
    BestFirst backward(job.terrain, job.workspace.nodes(Side::Backward), backwardOpen,
                       neighbours[1], Key{}, toStarts, job.recorder, Side::Backward);

    Cell meeting = noCell;
    Cost cheapest = infiniteCost;
    const auto tryToMeet = [&](Cell cell) {
        if (!forward.nodes().isReached(cell) || !backward.nodes().isReached(cell)) {
            return;
        }
        if (const Cost cost = forward.nodes().g(cell) + backward.nodes().g(cell); cost < cheapest) {
            meeting = cell;
            cheapest = cost;
            if (job.recorder) {
                job.recorder->note(
                    {.cue = Cue::Meet, .cell = job.terrain.point(cell), .cost = toReal(cost)});
            }
        }
    };

    forward.start(job.markers.starts);
    backward.start(job.markers.ends);
    for (const Point start : job.markers.starts) {
        tryToMeet(job.terrain.cell(start));
    }
    bool cutShort = false;
    for (std::int64_t turn = 0; forward.openCount() > 0 && backward.openCount() > 0; ++turn) {
        if (meeting != noCell && isProven(cheapest, forward.keyBound(), backward.keyBound())) {
            break;
        }
        if (job.deadline.passedAt(turn)) {
            cutShort = true;
            break;
        }
        auto& search = turn % 2 == 0 ? forward : backward;
        search.openSuccessors(search.take(), tryToMeet);
    }

    Result result = noPath(cutShort);
    if (meeting != noCell && !cutShort) {
        result = {.status = Status::Found, .path = forward.pathTo(meeting)};
        const std::vector<Point> rest = backward.pathTo(meeting);
        result.path.insert(result.path.end(), rest.rbegin() + 1, rest.rend());
    }
    result.expanded = forward.expanded() + backward.expanded();
    result.largestOpen = forward.largestOpen() + backward.largestOpen();
    return result;
}

// Without a heuristic, a path not yet seen must cross both frontiers, and pay for both.
inline bool frontiersPass(Cost cost, Cost forwardKey, Cost backwardKey) {
    return forwardKey + backwardKey >= cost;
}

} // namespace pathlight
