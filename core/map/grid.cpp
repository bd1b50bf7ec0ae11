#include "core/map/grid.h"

#include "core/map/input_error.h"

#include <algorithm>

namespace pathlight {
namespace {

// Calls `visit(point, part)` for each part of a run of cells that lies within one tile.
template <class Span, class Visit>
void forEachPart(Point first, Span cells, Visit visit) {
    while (!cells.empty()) {
        const int count = std::min(int(cells.size()), Grid::tileSide - first.x % Grid::tileSide);
        visit(first, cells.first(count));
        cells = cells.subspan(count);
        first.x += count;
    }
}

} // namespace

void checkSize(std::int64_t width, std::int64_t height) {
    const auto refuse = [&](const char* why) {
        throw InputError("a map of " + std::to_string(width) + "x" + std::to_string(height) + why);
    };
    if (width < 1 || height < 1) {
        refuse(" has no cells");
    }
    if (width > maxSide || height > maxSide) {
        refuse(" is past the limit of 16,384 cells a side");
    }
    if (width * height > maxCells) {
        refuse(" is past the limit of 100 million cells");
    }
}

Grid::Grid(int width, int height, Weight fill) : width_(width), height_(height) {
    checkSize(width, height);
    tilesAcross_ = (width + tileSide - 1) / tileSide;
    const auto blank = std::make_shared<Tile>();
    blank->fill(fill);
    tiles_.assign(tilesAcross_ * ((height + tileSide - 1) / tileSide), blank);
}

Grid::Tile& Grid::ownTile(Point p) {
    std::shared_ptr<Tile>& tile = tiles_[tileOf(p)];
    if (tile.use_count() > 1) {
        tile = std::make_shared<Tile>(*tile);
    }
    return *tile;
}

void Grid::set(Point p, Weight weight) {
    if (at(p) != weight) {
        ownTile(p)[placeOf(p)] = weight;
    }
}

void Grid::read(Point first, std::span<Weight> weights) const {
    forEachPart(first, weights, [&](Point p, std::span<Weight> part) {
        std::copy_n(&(*tiles_[tileOf(p)])[placeOf(p)], part.size(), part.begin());
    });
}

void Grid::write(Point first, std::span<const Weight> weights) {
    forEachPart(first, weights, [&](Point p, std::span<const Weight> part) {
        if (!std::equal(part.begin(), part.end(), &(*tiles_[tileOf(p)])[placeOf(p)])) {
            std::ranges::copy(part, &ownTile(p)[placeOf(p)]);
        }
    });
}

std::vector<Weight> Grid::row(int y) const {
    std::vector<Weight> weights(width_);
    read({0, y}, weights);
    return weights;
}

std::vector<Point> Grid::changedTiles(const Grid& other) const {
    std::vector<Point> corners;
    for (int top = 0; top < height_; top += tileSide) {
        for (int left = 0; left < width_; left += tileSide) {
            const Tile& mine = *tiles_[tileOf({left, top})];
            const Tile& theirs = *other.tiles_[tileOf({left, top})];
            // A tile at the map's edge has cells beyond it, which do not count.
            const int columns = std::min(tileSide, width_ - left);
            for (int y = top; &mine != &theirs && y < std::min(top + tileSide, height_); ++y) {
                const std::size_t place = placeOf({left, y});
                if (!std::equal(&mine[place], &mine[place] + columns, &theirs[place])) {
                    corners.push_back({left, top});
                    break;
                }
            }
        }
    }
    return corners;
}

bool operator==(const Grid& a, const Grid& b) {
    return a.sameSize(b) && a.changedTiles(b).empty();
}

} // namespace pathlight
