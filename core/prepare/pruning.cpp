#include "core/prepare/pruning.h"

#include <algorithm>

namespace pathlight {
namespace {

// The direction this many eighths of a turn clockwise, as a set of one.
Directions turn(int direction, int eighths) {
    constexpr std::array compass{North, NorthEast, East, SouthEast,
                                 South, SouthWest, West, NorthWest};
    const auto place = std::ranges::find(compass, direction) - compass.begin();
    return 1 << compass[(place + eighths + 8) % 8];
}

Directions naturalSteps(Moves moves, int direction) {
    const int spread = isDiagonal(direction)                                   ? 1
                       : moves == Moves::Straight && offsets[direction].x == 0 ? 2
                                                                               : 0;
    return turn(direction, 0) | turn(direction, spread) | turn(direction, -spread);
}

// A step is forced when a wall blocks the canonical way round to it.
struct Forcing {
    Directions blocker = 0;
    Directions steps = 0;
};

Forcing forcing(Moves moves, int direction, int side) {
    const auto to = [&](int eighths) { return turn(direction, side * eighths); };
    if (moves == Moves::Straight || moves == Moves::Diagonal) {
        return isDiagonal(direction) ? Forcing{} : Forcing{to(3), Directions(to(1) | to(2))};
    }
    return isDiagonal(direction) ? Forcing{to(3), to(2)} : Forcing{to(2), to(1)};
}

} // namespace

Pruning::Pruning(const Terrain& terrain, Moves moves)
    : terrain_(&terrain), legal_(stepTable(moves)) {
    for (int direction = 0; direction < directionCount; ++direction) {
        natural_[direction] = naturalSteps(moves, direction);
        leading_ |= int(!std::has_single_bit(natural_[direction])) << direction;
        const std::array sides{forcing(moves, direction, -1), forcing(moves, direction, 1)};
        for (int around = 0; around < 256; ++around) {
            Directions steps = natural_[direction];
            for (const Forcing side : sides) {
                steps |= (around & side.blocker) == 0 ? side.steps : 0;
            }
            successors_[direction][around] = steps & legal_[around];
        }
    }
}

bool Pruning::prepare(const Deadline& deadline) {
    if (!terrain_->weighted()) {
        return true;
    }
    mixed_.reserve(terrain_->cellCount());
    for (int y = 0; y < terrain_->grid().height(); ++y) {
        if (deadline.passedAt(y, 64)) {
            mixed_.clear();
            return false;
        }
        mixed_.resize(std::size_t(y + 3) * terrain_->stride()); // with the border above and below
        findMixed({0, y}, terrain_->grid().width());
    }
    return true;
}

bool Pruning::repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline) {
    terrain_ = &terrain;
    if (mixed_.empty()) {
        return prepare(deadline);
    }
    const Grid& grid = terrain.grid();
    for (std::size_t i = 0; i < edits.size(); ++i) {
        if (deadline.passedAt(i)) {
            return false;
        }
        const Point cell = edits[i].cell;
        const int left = std::max(cell.x - 1, 0);
        for (int y = std::max(cell.y - 1, 0); y < std::min(cell.y + 2, grid.height()); ++y) {
            findMixed({left, y}, std::min(cell.x + 2, grid.width()) - left);
        }
    }
    return true;
}

void Pruning::findMixed(Point first, int count) {
    const Cell cell = terrain_->cell(first);
    terrain_->compareWithNeighbours(cell, count, &mixed_[cell], [](Weight own, Weight other) {
        return other != own && other != wall;
    });
}

} // namespace pathlight
