#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/engine/terrain.h"
#include "core/query/deadline.h"
#include "core/trace/side.h"

namespace pathlight {

// Least costs from a set of cells to many others: Dijkstra's search, run until its targets are
// settled. Use one a thread, and use it again for the next flood.
class Flood {
public:
    // A backward flood measures the cost from each cell to the sources.
    Flood(const Terrain& terrain, Moves moves, Side side = Side::Forward);

    // With no targets it floods all that it can reach, but never a cell that costs more than
    // `limit`. It ends at the last target, or at so many of them. False when the deadline passed
    // first.
    bool run(std::span<const Point> sources, std::span<const Point> targets,
             const Deadline& deadline, Cost limit = infiniteCost,
             std::size_t mostTargets = SIZE_MAX);

    // infiniteCost for a cell that the last run did not settle.
    [[nodiscard]] Cost cost(Point point) const;
    // Every cell from a source to this settled one.
    [[nodiscard]] std::vector<Point> path(Point point) const;
    // The cost of the dearest settled cell.
    [[nodiscard]] Cost furthest() const { return furthest_; }
    [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
    const Terrain& terrain_;
    Moves moves_;
    Side side_;
    Nodes nodes_;
    Buckets open_;
    Cost furthest_ = 0;
    std::int64_t expanded_ = 0;
};

} // namespace pathlight
