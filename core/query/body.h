// The shape of the agent, and the cells where it can stand.
#pragma once

#include "core/map/box.h"
#include "core/query/deadline.h"
#include "core/query/options.h"

namespace pathlight {

// A disc about the centre of its cell, or a square with its cell as the top left.
class Body {
public:
    Body() = default;
    // A radius takes the place of a size.
    explicit Body(const Options& options);

    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] int size() const { return size_; }
    // Whether it fits in every open cell.
    [[nodiscard]] bool isSmall() const { return size_ == 1 && limit_ == 1; }
    // How many cells it reaches to the right and down, and to the left and up.
    [[nodiscard]] int after() const { return breadth(0) - 1; }
    [[nodiscard]] int before() const { return size_ > 1 ? 0 : after(); }
    // "radius 1.5" or "size 2×2"; empty for an agent that has neither.
    [[nodiscard]] std::string name() const;

    // For one cell. It looks at every cell that the agent would cover.
    [[nodiscard]] bool fits(const Grid& grid, Point cell) const;
    // The cells of the grid where it may come to fit, or cease to, when these change.
    [[nodiscard]] Box affectedBy(const Grid& grid, Box changed) const;

    // Its ground is the grid with a wall wherever it does not fit. This takes the same time
    // whatever the size, and gives nothing if the deadline passes first.
    [[nodiscard]] std::optional<Grid> groundOf(const Grid& grid, const Deadline& deadline) const;
    [[nodiscard]] Grid groundOf(const Grid& grid) const;
    // Brings a ground up to date with a grid in which these cells have changed.
    void refit(Grid& ground, const Grid& grid, Box changed) const;
    // About how many cells that looks at, for a square of this side.
    [[nodiscard]] double cellsToRefit(int side) const;

    // Bodies are equal, and have the same number, if they fit in the same cells.
    explicit operator int() const { return size_ > 1 ? -size_ : limit_; }
    friend bool operator==(const Body& a, const Body& b) { return int(a) == int(b); }

private:
    // Of its cells in the row so far from its own, how many lie in its own column or to the right.
    [[nodiscard]] int breadth(int rows) const;
    bool wallOff(Grid& ground, const Grid& grid, Box box, int way, const Deadline& deadline) const;
    bool fit(Grid& ground, const Grid& grid, Box box, const Deadline& deadline) const;

    double radius_ = 0;
    int size_ = 1;
    int limit_ = 1; // the least squared distance to a wall, in half cells, which makes it whole
};

} // namespace pathlight
