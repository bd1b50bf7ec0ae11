#include "core/map/onto_ground.h"

#include "core/map/moves.h"

#include <algorithm>
#include <queue>

namespace pathlight {
namespace {

Point roomNear(Point from, const Grid& grid, const Grid& ground, const std::vector<Point>& taken) {
    constexpr int farthest = 200;
    constexpr int side = 2 * farthest + 1;
    std::vector<bool> seen(std::size_t(side) * side);
    for (std::queue<Point> waiting({from}); !waiting.empty(); waiting.pop()) {
        const Point cell = waiting.front();
        if (ground.isOpen(cell) && std::ranges::count(taken, cell) == 0) {
            return cell;
        }
        for (const int direction : {North, East, South, West}) {
            const Point next = cell + offsets[direction];
            const Point gap = next - from;
            const int place = (gap.y + farthest) * side + gap.x + farthest;
            if (std::abs(gap.x) + std::abs(gap.y) <= farthest && grid.isOpen(next) &&
                !seen[place]) {
                seen[place] = true;
                waiting.push(next);
            }
        }
    }
    return from;
}

} // namespace

Markers movedOntoGround(Markers markers, const Grid& grid, const Grid& ground) {
    for (std::vector<Point>* kind : {&markers.starts, &markers.ends, &markers.stations}) {
        for (Point& cell : *kind) {
            if (!ground.isOpen(cell)) {
                cell = roomNear(cell, grid, ground, markers.all());
            }
        }
    }
    return markers;
}

} // namespace pathlight
