// Steps between cells: their directions, their lengths, and the rules for diagonals.
#pragma once

#include "core/map/grid.h"
#include "core/map/names.h"

#include <bit>

namespace pathlight {

// Costs are whole numbers, so that sums that are equal on paper tie exactly. 47321 / 33461 is √2
// to 3 parts in 10^10, and the dearest path within the map limits needs 51 bits.
using Cost = std::int64_t;
constexpr Cost straightCost = 33'461;
constexpr Cost diagonalCost = 47'321;
constexpr Cost infiniteCost = Cost{1} << 61;

// A length, with a straight step at 1.
constexpr double toReal(Cost cost) {
    return double(cost) / straightCost;
}
// A cost as users see it. A search adds weights, so whatever it shows goes through here, with the
// grid's unit or the trace's.
constexpr double toReal(Cost cost, Unit unit) {
    return unit.toCost(toReal(cost));
}

// In the order in which neighbours are opened.
enum Direction : std::uint8_t {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest
};
constexpr int directionCount = 8;
constexpr std::array<Point, directionCount> offsets{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

// One bit a direction.
using Directions = std::uint8_t;

constexpr bool has(Directions set, int direction) {
    return (set >> direction & 1) != 0;
}

// The members of a set, in order: for (const int direction : Each(set)).
class Each {
public:
    explicit constexpr Each(unsigned set) : rest_(set) {}

    [[nodiscard]] constexpr Each begin() const { return *this; }
    [[nodiscard]] constexpr Each end() const { return Each(0); }
    constexpr int operator*() const { return std::countr_zero(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Each&) const = default;

private:
    unsigned rest_;
};

constexpr bool isDiagonal(int direction) {
    return direction >= NorthEast;
}
constexpr Cost lengthOf(unsigned direction) {
    return straightCost + (diagonalCost - straightCost) * (direction / NorthEast);
}

enum class Moves : std::uint8_t { Straight, Diagonal, CutCorners, Squeeze };
constexpr Names<Moves, 4> movesNames{"move rule",
                                     {"straight", "diagonal", "cut-corners", "squeeze"}};

// Whether a diagonal step may pass when this many of the two cells beside it are open.
constexpr bool allowsDiagonal(Moves moves, int openSides) {
    switch (moves) {
    case Moves::Straight:
        return false;
    case Moves::Diagonal:
        return openSides == 2;
    case Moves::CutCorners:
        return openSides >= 1;
    case Moves::Squeeze:
        break;
    }
    return true;
}

// The steps allowed from a cell whose open neighbours are `around`.
constexpr Directions legalSteps(Moves moves, Directions around) {
    Directions legal = around & 0x0F;
    for (int side = North; side <= West; ++side) {
        const int diagonal = NorthEast + side; // lies between `side` and the next one clockwise
        const int openSides = int(has(around, side)) + int(has(around, (side + 1) % 4));
        if (has(around, diagonal) && allowsDiagonal(moves, openSides)) {
            legal |= 1 << diagonal;
        }
    }
    return legal;
}

inline Directions legalSteps(const Grid& grid, Moves moves, Point from) {
    Directions around = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        around |= int(grid.isOpen(from + offsets[direction])) << direction;
    }
    return legalSteps(moves, around);
}

} // namespace pathlight
