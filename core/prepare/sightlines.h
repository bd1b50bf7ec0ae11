// Which wall corners can be seen from where, in whole numbers.
//
// Places are in half cells: the centre of cell x,y is 2x+1,2y+1, and its corners are even. A line
// of sight ends at the first corner that it touches. A path that goes straight on from there is
// two lines, so no line ever grazes a wall but along its edge.
#pragma once

#include "core/engine/terrain.h"

#include <cmath>

namespace pathlight {

constexpr Point centreOf(Point cell) {
    return {2 * cell.x + 1, 2 * cell.y + 1};
}
inline Spot spotOf(Point halves) {
    return {float(halves.x - 1) / 2, float(halves.y - 1) / 2};
}
constexpr std::int64_t cross(Point a, Point b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}
// In cells.
inline double distanceOf(Point halves) {
    return std::sqrt(double(halves.x) * halves.x + double(halves.y) * halves.y) / 2;
}

// A corner and a way round it: twice the corner's number, plus 1 with the wall on the right. The
// same path walked backwards has `turn ^ 1`.
using TurnId = std::uint32_t;

// Whether a path that comes and goes in these directions bends round the wall, or not at all.
// Any other could be pulled tighter.
constexpr bool isTaut(TurnId turn, Point in, Point out) {
    return (turn & 1) != 0 ? cross(in, out) >= 0 : cross(in, out) <= 0;
}

// A turn in sight of a start or an end.
struct Sighting {
    TurnId turn;
    Point way; // from the cell, in halves
    Cost length;
};

// The open ground is cut into rectangles, with a door wherever one lies on another. Every corner is
// the post of a door, so a look is a wedge of rays that doors narrow and split.
class Sightlines {
public:
    static constexpr std::size_t maxCorners = 4'000'000;

    // Where two walls meet at a corner, a path can pass only if it `squeezes`.
    Sightlines(const Terrain& terrain, bool squeezes) : terrain_(terrain), squeezes_(squeezes) {}
    bool prepare(const Deadline& deadline);

    // If so, there is nothing else to ask.
    [[nodiscard]] bool hasTooManyCorners() const { return corners_.size() > maxCorners; }
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] std::uint32_t cornerCount() const { return std::uint32_t(corners_.size()); }
    [[nodiscard]] TurnId turnCount() const { return 2 * cornerCount(); }
    [[nodiscard]] Point at(TurnId turn) const { return corners_[turn / 2].at; }
    // The diagonal within 45° of which a path comes to this turn, and leaves it.
    [[nodiscard]] Point heading(TurnId turn) const {
        const Point in = corners_[turn / 2].inwards;
        return (turn & 1) != 0 ? Point{in.y, -in.x} : Point{-in.y, in.x};
    }
    // The direction of arrival after which a path can bend the most.
    [[nodiscard]] Point widest(TurnId turn) const {
        const Point ahead = heading(turn);
        return isTaut(turn, {ahead.x, 0}, ahead) ? Point{ahead.x, 0} : Point{0, ahead.y};
    }
    // An open cell that touches the corner.
    [[nodiscard]] Point cellAt(TurnId turn) const {
        const Point centre = at(turn) + heading(turn);
        return {centre.x / 2, centre.y / 2};
    }

    // The cell from which it was seen.
    [[nodiscard]] Point cellOf(const Sighting& sighting) const {
        const Point centre = at(sighting.turn) - sighting.way;
        return {centre.x / 2, centre.y / 2};
    }

    // These call `see(turn, way there)` for each corner in sight that a path could then bend round.
    // They return how many doors they looked through.

    int lookFromCell(Point cell, auto see) const {
        const Room& room = roomOf(cell);
        const Ray left{-1, 0};
        const Ray right{1, 0};
        return look<-1>(centreOf(cell), room[0], left, right, see) +
               look<1>(centreOf(cell), room[1], left, right, see);
    }

    // Only where a path that came in this direction stays taut.
    int lookFromTurn(TurnId turn, Point in, auto see) const {
        const Point from = at(turn);
        const Point ahead = heading(turn);
        for (const Point axis : {Point{ahead.x, 0}, Point{0, ahead.y}}) {
            if (isTaut(turn, in, axis)) {
                const auto [first, last] = cornersAlong(from, axis);
                for (std::uint32_t corner = first; corner < last; ++corner) {
                    see(2 * corner + (cross(axis, corners_[corner].inwards) > 0 ? 1 : 0),
                        corners_[corner].at - from);
                }
            }
        }
        const auto [left, right] = tautWedge(turn, in);
        const Room& room = roomOf(cellAt(turn));
        return left == right ? 0
               : ahead.y < 0 ? look<-1>(from, room[0], left, right, see)
                             : look<1>(from, room[1], left, right, see);
    }

private:
    struct Corner {
        Point at;
        Point inwards; // the diagonal into its wall
    };
    // The doors in the top or the bottom of a rectangle, from left to right.
    struct Exits {
        std::uint32_t first = 0;
        std::uint16_t count = 0;
        std::uint16_t y = 0;
    };
    using Room = std::array<Exits, 2>; // upwards, downwards
    struct Door {
        Room beyond;
        std::array<std::uint16_t, 2> x;      // of its left post, and its right
        std::array<std::int16_t, 2> wallY;   // -1 if the post's wall is above, 0 if it is no corner
        std::array<std::uint32_t, 2> corner; // its number
    };
    // Open cells side by side, from `left` up to `right`.
    struct Run {
        std::uint16_t left;
        std::uint16_t right;
        std::uint32_t room;
    };
    // So far across for so far up or down.
    struct Ray {
        std::int64_t across;
        std::int64_t depth;

        [[nodiscard]] bool isLeftOf(Ray other) const {
            return across * other.depth < other.across * depth;
        }
        friend bool operator==(Ray, Ray) = default;
    };

    // Follows the rays strictly between two, up (-1) or down (1).
    template <int way>
    int look(Point from, Exits exits, Ray left, Ray right, auto& see) const {
        struct Wedge {
            Exits exits;
            Ray left;
            Ray right;
        };
        thread_local std::vector<Wedge> spare;
        std::vector<Wedge> waiting = std::move(spare);
        int looks = 0;
        for (;; ++looks) {
            const int depth = (exits.y - from.y) * way;
            Wedge next{};
            for (const Door& door : std::span(doors_).subspan(exits.first, exits.count)) {
                const Ray first{door.x[0] - from.x, depth};
                const Ray last{door.x[1] - from.x, depth};
                if (!left.isLeftOf(last)) {
                    continue;
                }
                if (!first.isLeftOf(right)) {
                    break;
                }
                if (next.exits.count > 0) {
                    waiting.push_back(next);
                }
                next = {door.beyond[way > 0], left, right};
                if (left.isLeftOf(first)) {
                    next.left = first;
                    if (first.across * door.wallY[0] * way > 0) {
                        see(2 * door.corner[0] + (way > 0), Point{int(first.across), depth * way});
                    }
                }
                if (last.isLeftOf(right)) {
                    next.right = last;
                    if (last.across * door.wallY[1] * way < 0) {
                        see(2 * door.corner[1] + (way < 0), Point{int(last.across), depth * way});
                    }
                }
            }
            if (next.exits.count == 0) {
                if (waiting.empty()) {
                    spare = std::move(waiting);
                    return looks;
                }
                next = waiting.back();
                waiting.pop_back();
            }
            exits = next.exits;
            left = next.left;
            right = next.right;
        }
    }

    [[nodiscard]] const Room& roomOf(Point cell) const;
    // The numbers of those at the next corner along this line of the grid: none, one, or two where
    // a path squeezes.
    [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> cornersAlong(Point from,
                                                                       Point axis) const;
    [[nodiscard]] std::pair<Ray, Ray> tautWedge(TurnId turn, Point in) const;
    void addRuns(int y);
    void addDoor(int y, const Run& above, const Run& below);

    const Terrain& terrain_;
    bool squeezes_;
    std::vector<Corner> corners_; // in row order
    std::vector<Door> doors_;
    std::vector<Room> rooms_;
    std::vector<Run> runs_;
    std::vector<std::uint32_t> firstRun_{0}; // of each row
};

} // namespace pathlight
