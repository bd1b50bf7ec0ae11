#pragma once

#include "core/prepare/box_search.h"

namespace pathlight {

// A map cut into squares by every so-manyth row and column. Clusters share the cells of the border
// between them, so every move, diagonal or not, lies within a cluster. A cluster is named by its
// column and row among the others.
class Clusters {
public:
    Clusters(const Grid& grid, int side);

    [[nodiscard]] int side() const { return side_; }
    // How many there are across, and down.
    [[nodiscard]] Point count() const { return count_; }
    [[nodiscard]] Box boxOf(Point cluster) const;
    // The clusters that hold a cell: one, two on a border, or four where borders cross.
    [[nodiscard]] Box around(Point cell) const;
    // The cells of the map that are up to half a cluster from this one.
    [[nodiscard]] Box boxAbout(Point cell) const;

    // In row order. Each stretch of open cells along a border has at least one, which is why no
    // path is lost, and both of its clusters agree on which.
    [[nodiscard]] std::vector<Point> entrancesOf(const Terrain& terrain, Point cluster) const;

    // The cells of the borders are numbered along the rows and then down the columns, from 1.
    [[nodiscard]] Cell nodeCount() const { return firstDown_ + (size_.x / side_ + 1) * size_.y; }
    [[nodiscard]] Cell nodeAt(Point cell) const {
        return cell.y % side_ == 0 ? 1 + cell.y / side_ * size_.x + cell.x
                                   : firstDown_ + cell.x / side_ * size_.y + cell.y;
    }
    [[nodiscard]] Point pointOf(Cell node) const {
        const bool isDown = node >= firstDown_;
        const Cell length = isDown ? size_.y : size_.x;
        const Cell place = node - (isDown ? firstDown_ : 1);
        const int along = int(place % length);
        const int line = int(place / length) * side_;
        return isDown ? Point{line, along} : Point{along, line};
    }

private:
    void addEntrances(const Terrain& terrain, Point first, Point step, int length,
                      std::vector<Point>& entrances) const;

    Point size_; // of the map
    int side_;
    Point count_;
    Cell firstDown_;
};

} // namespace pathlight
