#pragma once

#include "core/map/point.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace pathlight {

// What it costs to enter a cell, from 1 to 255, or `wall`.
using Weight = std::uint8_t;
constexpr Weight wall = 0;
constexpr Weight maxWeight = 255;

constexpr int maxSide = 16'384;
constexpr std::int64_t maxCells = 100'000'000;

// Throws InputError, naming the limit, for a size that no map may have.
void checkSize(std::int64_t width, std::int64_t height);

// A rectangle of weights. Copies share their tiles until one is written to, so a snapshot for a
// worker or an undo step costs only the tiles that later differ.
class Grid {
public:
    static constexpr int tileSide = 64;

    Grid() = default;
    Grid(int width, int height, Weight fill = 1);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::size_t cellCount() const { return std::size_t(width_) * height_; }

    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
    }
    [[nodiscard]] Weight at(Point p) const { return (*tiles_[tileOf(p)])[placeOf(p)]; }
    // False off the map too.
    [[nodiscard]] bool isOpen(Point p) const { return contains(p) && at(p) != wall; }
    void set(Point p, Weight weight);

    // A run of cells from `first` to the right, which must lie on the map. Far faster than a loop
    // over `at` or `set`.
    void read(Point first, std::span<Weight> weights) const;
    void write(Point first, std::span<const Weight> weights);
    [[nodiscard]] std::vector<Weight> row(int y) const;

    // The top left cell of every tile that differs from that of `other`, a grid of the same size.
    [[nodiscard]] std::vector<Point> changedTiles(const Grid& other) const;
    [[nodiscard]] bool sameSize(const Grid& other) const {
        return width_ == other.width_ && height_ == other.height_;
    }
    friend bool operator==(const Grid& a, const Grid& b);

private:
    using Tile = std::array<Weight, std::size_t(tileSide) * tileSide>;

    [[nodiscard]] std::size_t tileOf(Point p) const {
        return unsigned(p.y) / tileSide * tilesAcross_ + unsigned(p.x) / tileSide;
    }
    static std::size_t placeOf(Point p) {
        return unsigned(p.y) % tileSide * tileSide + unsigned(p.x) % tileSide;
    }
    Tile& ownTile(Point p);

    int width_ = 0;
    int height_ = 0;
    std::size_t tilesAcross_ = 0;
    std::vector<std::shared_ptr<Tile>> tiles_;
};

} // namespace pathlight
