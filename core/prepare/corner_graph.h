#pragma once

#include "core/engine/prefetch.h"
#include "core/prepare/jump_table.h"

namespace pathlight {

// Which way a link goes, in sixteenths of a turn clockwise from North. An odd heading is anywhere
// between two directions, and has moves of both.
constexpr int headingCount = 16;
int headingOf(Point gap); // that is not zero

// The corners of a map with even ground and `diagonal` moves, and their links.
//
// A corner is an open cell that touches a wall diagonally, with both cells between them open. A
// path need only turn at corners. Two cells are linked if every path between them that would be
// shortest in the open can be walked, and passes no corner.
class CornerGraph {
public:
    static constexpr std::size_t mostCorners = 10'000'000;
    static constexpr std::size_t mostLinks = 100'000'000; // each counts from both its ends

    struct Link {
        Cell to : 28; // a corner, by its number
        unsigned heading : 4;
        std::uint32_t length; // the cost where cells weigh 1
    };

    explicit CornerGraph(const Terrain& terrain) : terrain_(terrain) {}

    // False if the deadline passes first. Throws Refusal past the limits.
    bool prepare(const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const;

    // Corners are numbered from 1, in row order.
    [[nodiscard]] Cell count() const { return count_; }
    [[nodiscard]] std::size_t linkCount() const { return linkEnds_ / 2; }
    [[nodiscard]] Point pointOf(Cell corner) const {
        return {corners_[corner].x, corners_[corner].y};
    }
    // noCell if it is none.
    [[nodiscard]] Cell cornerAt(Point point) const { return numbers_[terrain_.cell(point)]; }
    [[nodiscard]] std::span<const Link> linksOf(Cell corner) const {
        return {corners_[corner].links, corners_[corner].linkCount};
    }
    void prefetch(Cell corner) const { pathlight::prefetch(&corners_[corner]); }

    // Adds the links from any open cell to the corners.
    void scan(Point from, std::vector<Link>& links) const;
    // Whether the way that goes diagonally and then straight can be walked, and passes no corner.
    [[nodiscard]] bool isDirect(Point from, Point to) const;

private:
    struct Corner {
        std::int16_t x;
        std::int16_t y;
        std::uint32_t linkCount;
        const Link* links;
    };

    bool findCorners(const Deadline& deadline);
    bool linkCorners(const Deadline& deadline);

    const Terrain& terrain_;
    std::optional<JumpTable> stops_; // at every corner
    ZeroedArray<Cell> numbers_;
    Cell count_ = 0;
    ZeroedArray<Corner> corners_;
    std::vector<std::vector<Link>> links_; // of so many corners each, which one thread finds
    std::size_t linkEnds_ = 0;
};

// The cost of the shortest way in the open, where cells weigh 1.
inline Cost octile(Point from, Point to) {
    const Cost across = std::abs(to.x - from.x);
    const Cost down = std::abs(to.y - from.y);
    return straightCost * std::max(across, down) +
           (diagonalCost - straightCost) * std::min(across, down);
}

} // namespace pathlight
