#pragma once

#include "core/engine/buckets.h"
#include "core/engine/nodes.h"
#include "core/engine/terrain.h"
#include "core/map/box.h"
#include "core/trace/side.h"

namespace pathlight {

// Least costs by ways that keep inside a small box. Its memory is the size of a box, and not of the
// map. Use one a thread, and use it again for the next search.
class BoxSearch {
public:
    // For boxes of up to so many cells a side.
    BoxSearch(Moves moves, int side) : moves_(moves), layout_(side, side), nodes_(layout_) {}
    [[nodiscard]] int side() const { return layout_.stride() - 2; }

    // The searches that follow keep to this box, which lies on the map.
    void enter(const Terrain& terrain, Box box);

    // The costs from an open cell to all the others, or for the backward side from them to it.
    void flood(Point source, Side side = Side::Forward);
    // By the last flood. infiniteCost if there is no way.
    [[nodiscard]] Cost cost(Point cell) const;

    // Extends a path from its last cell to this one, to which there must be a way.
    void extend(std::vector<Point>& path, Point end);

    // In all its searches so far.
    [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
    class Inside;

    [[nodiscard]] Cell cellOf(Point point) const { return layout_.cell(point - box_.first); }
    // No way between the two costs less.
    [[nodiscard]] Cost bound(Point from, Point to) const;
    void search(Point source, Side side, std::optional<Point> end);

    Moves moves_;
    Layout layout_;
    Nodes nodes_;
    Buckets open_;
    const Terrain* terrain_ = nullptr;
    Box box_;
    Weight lightest_ = 1;
    bool isEven_ = false; // with no wall and one weight, every bound is the cost
    Point source_;
    std::int64_t expanded_ = 0;
};

} // namespace pathlight
