#pragma once

#include "core/map/point.h"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <vector>

namespace pathlight {

// A value for each cell of a rectangle. Copies share their tiles until one is written to.
template <class Value>
class Tiles {
public:
    static constexpr int side = 64;

    Tiles() = default;
    Tiles(int width, int height, Value fill) : across_((width + side - 1) / side) {
        const auto blank = std::make_shared<Tile>();
        blank->fill(fill);
        tiles_.assign(across_ * ((height + side - 1) / side), blank);
    }

    [[nodiscard]] Value at(Point p) const { return *from(p); }

    void read(Point first, std::span<Value> values) const {
        forEachPart(first, values, [&](Point p, std::span<Value> part) {
            std::copy_n(from(p), part.size(), part.begin());
        });
    }
    void write(Point first, std::span<const Value> values) {
        forEachPart(first, values, [&](Point p, std::span<const Value> part) {
            if (!std::equal(part.begin(), part.end(), from(p))) {
                std::ranges::copy(part, &ownTile(p)[placeOf(p)]);
            }
        });
    }

    // The top left cell of every tile that differs. Both are of this width and height.
    [[nodiscard]] std::vector<Point> changed(const Tiles& other, int width, int height) const {
        std::vector<Point> corners;
        for (int top = 0; top < height; top += side) {
            for (int left = 0; left < width; left += side) {
                const bool isShared = from({left, top}) == other.from({left, top});
                // A tile at the edge has cells beyond it, which do not count.
                const int columns = std::min(side, width - left);
                for (int y = top; !isShared && y < std::min(top + side, height); ++y) {
                    const Value* mine = from({left, y});
                    if (!std::equal(mine, mine + columns, other.from({left, y}))) {
                        corners.push_back({left, top});
                        break;
                    }
                }
            }
        }
        return corners;
    }

private:
    using Tile = std::array<Value, std::size_t(side) * side>;

    // Calls `visit(point, part)` for each part of a run of cells that lies within one tile.
    static void forEachPart(Point first, auto cells, auto visit) {
        while (!cells.empty()) {
            const int count = std::min(int(cells.size()), side - first.x % side);
            visit(first, cells.first(count));
            cells = cells.subspan(count);
            first.x += count;
        }
    }

    [[nodiscard]] std::size_t tileOf(Point p) const {
        return unsigned(p.y) / side * across_ + unsigned(p.x) / side;
    }
    static std::size_t placeOf(Point p) {
        return unsigned(p.y) % side * side + unsigned(p.x) % side;
    }
    [[nodiscard]] const Value* from(Point p) const { return &(*tiles_[tileOf(p)])[placeOf(p)]; }
    Tile& ownTile(Point p) {
        std::shared_ptr<Tile>& tile = tiles_[tileOf(p)];
        if (tile.use_count() > 1) {
            tile = std::make_shared<Tile>(*tile);
        }
        return *tile;
    }

    std::size_t across_ = 0;
    std::vector<std::shared_ptr<Tile>> tiles_;
};

} // namespace pathlight
