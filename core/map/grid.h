#pragma once

#include "core/map/kind.h"
#include "core/map/tiles.h"

#include <concepts>

namespace pathlight {

constexpr int maxSide = 16'384;
constexpr std::int64_t maxCells = 100'000'000;

// Throws InputError, naming the limit, for a size that no map may have.
void checkSize(std::int64_t width, std::int64_t height);

// A rectangle of weights with their unit, in which a cell may also be of a kind. Copies share their
// tiles until one is written to, so a snapshot for a worker or an undo step costs only the tiles
// that later differ.
//
// Where a cell's value is given, a `Weight`, such as `wall` or what `at` returns, is a weight. Any
// other number is a cost. With whole costs up to 255 the two are the same.
class Grid {
public:
    static constexpr int tileSide = Tiles<Weight>::side;

    Grid() = default;
    Grid(int width, int height, double cost = 1);
    Grid(int width, int height, std::same_as<Weight> auto fill, Unit unit = {})
        : width_(width), height_(height), unit_(unit) {
        checkSize(width, height);
        weights_ = {width, height, fill};
    }

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::size_t cellCount() const { return std::size_t(width_) * height_; }
    [[nodiscard]] Unit unit() const { return unit_; }

    [[nodiscard]] bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_;
    }
    [[nodiscard]] Weight at(Point p) const { return weights_.at(p); }
    // 0 for a wall.
    [[nodiscard]] double costAt(Point p) const { return unit_.toCost(at(p)); }
    // False off the map too.
    [[nodiscard]] bool isOpen(Point p) const { return contains(p) && at(p) != wall; }

    void set(Point p, std::same_as<Weight> auto weight) { write(p, {&weight, 1}); }
    // A cost that the unit cannot hold changes it: see `reweigh`.
    void set(Point p, double cost);

    // A run of cells from `first` to the right, which must lie on the map. Far faster than a loop
    // over `at` or `set`. A cell whose weight changes is no longer of its kind.
    void read(Point first, std::span<Weight> weights) const;
    void write(Point first, std::span<const Weight> weights);
    [[nodiscard]] std::vector<Weight> row(int y) const;

    // Takes the unit that holds the cells' costs, the kinds' and these, and gives each cell its
    // weight in that. Throws InputError, and changes nothing, if there is none.
    void reweigh(std::vector<double> costs = {});

    [[nodiscard]] std::span<const Kind> kinds() const {
        return kinds_ ? std::span(*kinds_) : std::span<const Kind>();
    }
    [[nodiscard]] const Kind& kind(KindId id) const { return (*kinds_)[id - 1]; }
    [[nodiscard]] KindId kindAt(Point p) const { return kinds_ ? kindIds_.at(p) : noKind; }
    void readKinds(Point first, std::span<KindId> ids) const;
    // These two leave the weights as they are: see kinds.h. Each id in use must be in the list, but
    // an empty list takes every cell's kind away. Throws InputError for more than `maxKinds`.
    void setKinds(std::vector<Kind> kinds);
    void writeKinds(Point first, std::span<const KindId> ids);

    // Takes the cell's weight and kind from a grid that has the same unit and kinds.
    void copyCell(Point p, const Grid& from);

    // The rectangle from this cell of the map, with its unit and kinds. It is plain ground where it
    // reaches past the right or the bottom.
    [[nodiscard]] Grid part(Point corner, int width, int height) const;

    // The top left cell of every tile whose weights differ from those of `other`, a grid of the
    // same size. The unit and the kinds do not count.
    [[nodiscard]] std::vector<Point> changedTiles(const Grid& other) const;
    // The same for the cells' kinds, where both grids have some.
    [[nodiscard]] std::vector<Point> changedKindTiles(const Grid& other) const;
    [[nodiscard]] bool sameSize(const Grid& other) const {
        return width_ == other.width_ && height_ == other.height_;
    }
    friend bool operator==(const Grid& a, const Grid& b);

private:
    int width_ = 0;
    int height_ = 0;
    Unit unit_;
    Tiles<Weight> weights_;
    std::shared_ptr<const std::vector<Kind>> kinds_; // null if there are none
    Tiles<KindId> kindIds_;
};

} // namespace pathlight
