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
        levels_[level] = std::vector<Block>(std::size_t(stride_ >> level) *
                                            (inWholeTiles(grid.height()) >> level));
    }
    grid_ = grid;
    for (int y = 0; y < grid.height(); y += side) {
        for (int x = 0; x < grid.width(); x += side) {
            updateTile({x, y});
        }
    }
}

void Overview::updateTile(Point corner) {
    // Each level is made from the one before, in place.
    std::array<std::array<Weight, side>, side> weights{};
    std::array<std::array<std::uint8_t, side>, side> walls{};
    for (int y = 0; y < side; ++y) {
        weights[y].fill(1);
        if (corner.y + y < grid_.height()) {
            grid_.read(corner + Point{0, y},
                       std::span(weights[y]).first(std::min(side, grid_.width() - corner.x)));
        }
        std::ranges::transform(weights[y], walls[y].begin(),
                               [](Weight weight) { return weight == wall ? 255 : 0; });
    }
    for (int level = 1; level <= deepest; ++level) {
        for (int y = 0; y < side >> level; ++y) {
            std::array<Block, side / 2> blocks{};
            for (int x = 0; x < side / 2; ++x) {
                const auto& top = walls[2 * y];
                const auto& bottom = walls[2 * y + 1];
                blocks[x] = {
                    std::uint8_t(
                        (top[2 * x] + top[2 * x + 1] + bottom[2 * x] + bottom[2 * x + 1] + 3) / 4),
                    std::max(std::max(weights[2 * y][2 * x], weights[2 * y][2 * x + 1]),
                             std::max(weights[2 * y + 1][2 * x], weights[2 * y + 1][2 * x + 1]))};
            }
            for (int x = 0; x < side / 2; ++x) {
                walls[y][x] = blocks[x].walls;
                weights[y][x] = blocks[x].weight;
            }
            const std::size_t first =
                std::size_t((corner.y >> level) + y) * (stride_ >> level) + (corner.x >> level);
            std::copy_n(blocks.begin(), side >> level, &levels_[level][first]);
        }
    }
}

} // namespace pathlight
