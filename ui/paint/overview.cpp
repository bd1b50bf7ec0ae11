#include "ui/paint/overview.h"

#include <algorithm>

namespace pathlight {
namespace {

constexpr int side = Grid::tileSide;
static_assert(side == 1 << Overview::deepest);

int inWholeTiles(int length) {
    return (length + side - 1) / side * side;
}

} // namespace

void Overview::update(const Grid& grid) {
    if (grid.sameSize(grid_)) {
        const std::vector<Point> changed = grid.changedTiles(grid_);
        grid_ = grid;
        for (const Point corner : changed) {
            updateTile(corner);
        }
        return;
    }
    grid_ = {}; // until the levels are sure to fit in memory
    stride_ = inWholeTiles(grid.width());
    for (int level = 1; level <= deepest; ++level) {
        const std::size_t blocks =
            std::size_t(stride_ >> level) * (inWholeTiles(grid.height()) >> level);
        walls_[level] = std::vector<std::uint8_t>(blocks);
        weights_[level] = std::vector<Weight>(blocks);
    }
    grid_ = grid;
    for (int y = 0; y < grid.height(); y += side) {
        for (int x = 0; x < grid.width(); x += side) {
            updateTile({x, y});
        }
    }
}

void Overview::updateTile(Point corner) {
    std::array<Weight, std::size_t(side) * side> cells{};
    std::array<std::uint8_t, cells.size()> cellWalls{};
    cells.fill(1);
    for (int y = 0; y < std::min(side, grid_.height() - corner.y); ++y) {
        grid_.read(corner + Point{0, y},
                   std::span(cells).subspan(y * side, std::min(side, grid_.width() - corner.x)));
    }
    std::ranges::transform(cells, cellWalls.begin(), wallShare);

    // Each level is made from two rows of the one before.
    for (int level = 1; level <= deepest; ++level) {
        const auto finer = [&](int y) {
            return level == 1
                       ? Row{&cellWalls[y * side], &cells[y * side]}
                       : row(level - 1, {corner.x >> (level - 1), (corner.y >> (level - 1)) + y});
        };
        for (int y = 0; y < side >> level; ++y) {
            const Row top = finer(2 * y);
            const Row bottom = finer(2 * y + 1);
            const std::size_t first = indexOf(level, {corner.x >> level, (corner.y >> level) + y});
            std::uint8_t* walls = &walls_[level][first];
            Weight* weights = &weights_[level][first];
            for (int x = 0; x < side >> level; ++x) {
                walls[x] = (top.walls[2 * x] + top.walls[2 * x + 1] + bottom.walls[2 * x] +
                            bottom.walls[2 * x + 1] + 3) /
                           4;
            }
            for (int x = 0; x < side >> level; ++x) {
                weights[x] = std::max(std::max(top.weights[2 * x], top.weights[2 * x + 1]),
                                      std::max(bottom.weights[2 * x], bottom.weights[2 * x + 1]));
            }
        }
    }
}

} // namespace pathlight
