#pragma once

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/trace/note.h"
#include "core/trace/side.h"

namespace pathlight {

class Flood;

// The least costs from a few cells to every other, and back. They bound any other cost: if it costs
// 10 from a landmark to A and 25 to B, the way from A to B cannot cost less than 15.
class Landmarks {
public:
    static constexpr bool isLarge = true;
    static constexpr std::size_t mostCosts = 300'000'000; // landmarks times cells

    // Those of the pinned cells that a search takes: the first `used.landmarks` that are open.
    static std::vector<Point> usable(const Terrain& terrain, std::span<const Point> pinned,
                                     const Options& used);
    // The terrain's table, whose first landmarks are the usable ones. Null if the deadline passes
    // first. Throws Refusal past `mostCosts`.
    static std::shared_ptr<const Landmarks> of(const Terrain& terrain,
                                               std::span<const Point> pinned, const Options& used,
                                               const Deadline& deadline);

    // A table's key is its arguments, so each pinned cell is one. Any noCell is left out.
    Landmarks(const Terrain& terrain, Moves moves, int count, std::same_as<Cell> auto... pinned)
        : Landmarks(terrain, moves, count, std::vector<Cell>{pinned...}) {}
    Landmarks(const Terrain& terrain, Moves moves, int count, const std::vector<Cell>& pinned);

    // Each that is not pinned goes as far as it can from those before it, in the largest part of
    // the map that it finds. False if the deadline passes first.
    bool prepare(const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const std::vector<Point>& places() const { return places_; }
    // The costs from the first landmark, and from the nearest. A huge map has neither.
    [[nodiscard]] const std::array<CostField, 2>& pictures() const { return pictures_; }

    // No way from a cell to the nearest target costs less; for the backward side, none from there.
    [[nodiscard]] Cost bound(Point cell, std::span<const Point> targets, Side side) const;
    // The first of the places that gives a cell its forward bound, if that is above 0.
    [[nodiscard]] std::optional<std::size_t> giver(Point cell,
                                                   std::span<const Point> targets) const;

private:
    // A cost too high to fit is cut down to `farthest`, which only weakens the bounds.
    using Stored = std::uint32_t;
    static constexpr Stored unreached = ~Stored{0};
    static constexpr Stored farthest = unreached - 1;

    [[nodiscard]] std::size_t rowOf(Point cell) const {
        return (std::size_t(cell.y) * width_ + cell.x) * columns_;
    }
    // Of the first so many landmarks.
    [[nodiscard]] Stored fromNearest(Point cell, std::size_t count) const;
    [[nodiscard]] Cost boundBy(std::size_t index, const Stored* from, const Stored* to) const;
    // infiniteCost if a landmark reaches only one of them.
    [[nodiscard]] Cost between(Point from, Point to) const;

    bool measure(Flood& flood, std::size_t index, Side side, const Deadline& deadline);
    bool measureAll(Side side, const Deadline& deadline);
    bool placeTheRest(const Deadline& deadline);
    [[nodiscard]] CostField pictureOf(std::size_t count) const;

    const Terrain& terrain_; // only while it is prepared
    Moves moves_;
    std::size_t count_;
    int width_;
    std::size_t back_;    // the column of the costs to the first landmark; 0 without weights
    std::size_t columns_; // for each cell
    std::vector<Point> places_;
    ZeroedArray<Stored> costs_;
    std::array<CostField, 2> pictures_;
};

} // namespace pathlight
