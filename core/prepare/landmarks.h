#pragma once

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/trace/side.h"

namespace pathlight {

// The least costs from a few cells to every other, and back. They bound any other cost: if it costs
// 10 from a landmark to A and 25 to B, the way from A to B cannot cost less than 15.
class Landmarks {
public:
    static constexpr bool isLarge = true;
    static constexpr std::size_t mostCosts = 300'000'000; // landmarks times cells

    // Throws InputError past that limit.
    Landmarks(const Terrain& terrain, Moves moves, int count);

    // Each goes as far as it can from those before it, in the largest part of the map that it
    // finds. False if the deadline passes first.
    bool prepare(const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const {
        return terrain_.grid().cellCount() * columns_ * sizeof(Stored);
    }

    [[nodiscard]] const std::vector<Point>& places() const { return places_; }

    // No way from a cell to the nearest target costs less; for the backward side, none from there.
    static Estimate::Bound boundTo(const std::shared_ptr<const Landmarks>& landmarks,
                                   std::span<const Point> targets, Side side);

private:
    // A cost too high to fit is cut down to `farthest`, which only weakens the bounds.
    using Stored = std::uint32_t;
    static constexpr Stored unreached = ~Stored{0};
    static constexpr Stored farthest = unreached - 1;

    [[nodiscard]] std::size_t rowOf(Point cell) const {
        return (std::size_t(cell.y) * width_ + cell.x) * columns_;
    }
    [[nodiscard]] Cost between(Point from, Point to) const;

    const Terrain& terrain_; // only while it is prepared
    Moves moves_;
    int count_;
    int width_;
    int back_; // the column of the costs to the first landmark; without weights they are the same
    int columns_; // for each cell
    std::vector<Point> places_;
    ZeroedArray<Stored> costs_;
};

} // namespace pathlight
