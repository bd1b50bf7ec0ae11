#pragma once

#include "core/map/point.h"

namespace pathlight {

// A rectangle of cells, with both of these corners in it.
struct Box {
    Point first;
    Point last;

    [[nodiscard]] bool contains(Point cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    friend bool operator==(Box, Box) = default;
};

// Calls `visit(point)` for each in the box, in row order.
void forEachIn(Box box, auto visit) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            visit(Point{x, y});
        }
    }
}

} // namespace pathlight
