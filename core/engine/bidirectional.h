// Runs the search loop twice, from the starts and from the ends, taking turns.
#pragma once

#include "core/engine/one_way.h"
#include "core/engine/search_narrator.h"

namespace pathlight {

// The first contact is only a candidate. `isProven(cost, forwardKey, backwardKey)` says, from the
// lowest keys still open, when no cheaper path can remain.
template <Space Graph, OpenList List>
Result searchBothWays(const Job& job, Priority auto priority, List& forwardOpen, List& backwardOpen,
                      auto isProven) {
    Graph onwards(job.terrain, job.options.moves, Side::Forward);
    Graph backwards(job.terrain, job.options.moves, Side::Backward);
    BestFirst forward(onwards, priority, job.toEnds, forwardOpen,
                      job.workspace.nodes(Side::Forward), job.recorder, Side::Forward);
    BestFirst backward(backwards, priority, job.toStarts, backwardOpen,
                       job.workspace.nodes(Side::Backward), job.recorder, Side::Backward);

    Cell meeting = noCell;
    Cost cheapest = infiniteCost;
    const auto remark = [&] {
        if (job.recorder) {
            job.recorder->remark(
                meetingNote(job.terrain.point(meeting), toReal(cheapest, job.recorder->unit())));
        }
    };
    const auto tryToMeet = [&](Cell cell) {
        if (!forward.nodes().isReached(cell) || !backward.nodes().isReached(cell)) {
            return;
        }
        if (const Cost cost = forward.nodes().g(cell) + backward.nodes().g(cell); cost < cheapest) {
            meeting = cell;
            cheapest = cost;
            remark();
        }
    };

    for (const Point start : job.markers.starts) {
        forward.start(job.terrain.cell(start));
    }
    for (const Point end : job.markers.ends) {
        backward.start(job.terrain.cell(end));
    }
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
        search.relaxNeighbours(search.template takeLowest<true>(), tryToMeet);
    }

    Result result = noPath(cutShort);
    if (meeting != noCell && !cutShort) {
        // Settling on the meeting is a line of its own, after the one that may just have found it.
        remark();
        result = {.status = Status::Found, .path = forward.nodes().pathTo(meeting)};
        const std::vector<Point> rest = backward.nodes().pathTo(meeting);
        result.path.insert(result.path.end(), rest.rbegin() + 1, rest.rend());
    }
    result.expanded = forward.expanded() + backward.expanded();
    result.largestOpen = forward.largestOpen() + backward.largestOpen();
    forward.finish();
    backward.finish();
    return result;
}

// The same on the faster open list that suits, for a priority under which keys only rise.
template <Space Graph>
Result searchBothWays(const Job& job, Priority auto priority, auto isProven) {
    if (bucketsSuit(job)) {
        const Cost dearest = Graph(job.terrain, job.options.moves).dearestStep();
        return searchBothWays<Graph>(job, priority, emptyBuckets(job, dearest, Side::Forward),
                                     emptyBuckets(job, dearest, Side::Backward), isProven);
    }
    Heap forward(job.options.ties);
    Heap backward(job.options.ties);
    return searchBothWays<Graph>(job, priority, forward, backward, isProven);
}

// Without a heuristic, a path not yet seen must cross both frontiers, and pay for both.
inline constexpr auto frontiersPass = [](Cost cost, Cost forwardKey, Cost backwardKey) {
    return forwardKey + backwardKey >= cost;
};

} // namespace pathlight
