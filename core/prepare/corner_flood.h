#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/prepare/corner_graph.h"
#include "core/prepare/hub_order.h"

namespace pathlight {

// Dijkstra's search of the corners. Use one a thread, and use it again for the next flood.
class CornerFlood {
public:
    using Keeps = std::function<bool(Cell corner, Cost length)>;

    explicit CornerFlood(const CornerGraph& corners)
        : corners_(corners), nodes_(Layout(0, 0), corners.count()), places_(corners.count() + 1) {}

    // The corners that it is told to keep, nearest first. It goes on from no others. The tree is
    // only begun if the deadline passes.
    PathTree run(Cell root, const Deadline& deadline, const Keeps& keeps);

private:
    const CornerGraph& corners_;
    Nodes nodes_;
    Buckets open_;
    ZeroedArray<std::uint32_t> places_; // in the tree
};

} // namespace pathlight
