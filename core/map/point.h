#pragma once

#include <compare>
#include <string>

namespace pathlight {

// A cell's place, counted from 0 at the top left. Points sort in row order.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
        return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
    }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

// A place on the map, in cells. Whole numbers are the centres of cells, and halves their corners.
struct Spot {
    float x = 0;
    float y = 0;

    Spot() = default;
    Spot(float across, float down) : x(across), y(down) {}
    Spot(Point cell) : x(float(cell.x)), y(float(cell.y)) {}

    friend bool operator==(Spot, Spot) = default;
};

inline std::string toString(Point point) {
    return std::to_string(point.x) + "," + std::to_string(point.y);
}

} // namespace pathlight
