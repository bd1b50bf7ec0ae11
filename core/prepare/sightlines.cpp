#include "core/prepare/sightlines.h"

#include <algorithm>

namespace pathlight {

bool Sightlines::prepare(const Deadline& deadline) {
    for (int y = 0; y < terrain_.grid().height() && !hasTooManyCorners(); ++y) {
        if (deadline.passedAt(y, 16)) {
            return false;
        }
        addRuns(y);
    }
    // Until now a door has held only the numbers of its rooms, which were still growing.
    for (Door& door : doors_) {
        const bool isShut = door.x[0] == door.x[1];
        for (const int way : {0, 1}) {
            door.beyond[way] = isShut ? Exits() : rooms_[door.beyond[way].first][way];
        }
    }
    return true;
}

void Sightlines::addRuns(int y) {
    const std::span<const Weight> row = terrain_.row(y);
    const auto isOpen = [](Weight weight) { return weight != wall; };
    std::size_t above = firstRun_[std::max(y - 1, 0)];
    const std::size_t aboveEnd = runs_.size();
    for (auto cell = std::ranges::find_if(row, isOpen); cell != row.end();) {
        const auto end = std::find(cell, row.end(), wall);
        Run run{std::uint16_t(cell - row.begin()), std::uint16_t(end - row.begin()),
                std::uint32_t(rooms_.size())};
        cell = std::find_if(end, row.end(), isOpen);

        while (above < aboveEnd && runs_[above].right < run.left) {
            ++above;
        }
        if (above < aboveEnd && runs_[above].left == run.left && runs_[above].right == run.right) {
            run.room = runs_[above].room;
        } else {
            rooms_.push_back({Exits{.y = std::uint16_t(2 * y)}, Exits()});
            for (std::size_t i = above; i < aboveEnd && runs_[i].left <= run.right; ++i) {
                addDoor(y, runs_[i], run);
            }
        }
        rooms_[run.room][1].y = std::uint16_t(2 * y + 2);
        runs_.push_back(run);
    }
    firstRun_.push_back(std::uint32_t(runs_.size()));
}

void Sightlines::addDoor(int y, const Run& above, const Run& below) {
    const int left = 2 * std::max(above.left, below.left);
    const int right = 2 * std::min(above.right, below.right);
    if (left == right && !squeezes_) {
        return;
    }
    const auto sign = [](int value) { return std::int16_t(int(value > 0) - int(value < 0)); };
    Door door{.beyond = {Exits{above.room}, Exits{below.room}},
              .x = {std::uint16_t(left), std::uint16_t(right)},
              .wallY = {sign(below.left - above.left), sign(above.right - below.right)},
              .corner = {}};
    for (const int post : {0, 1}) {
        if (door.wallY[post] != 0) {
            door.corner[post] = std::uint32_t(corners_.size());
            corners_.push_back({{door.x[post], 2 * y}, {2 * post - 1, door.wallY[post]}});
        }
    }
    for (Exits* exits : {&rooms_[above.room][1], rooms_[below.room].data()}) {
        if (exits->count++ == 0) {
            exits->first = std::uint32_t(doors_.size());
        }
    }
    doors_.push_back(door);
}

std::size_t Sightlines::bytes() const {
    return std::span(corners_).size_bytes() + std::span(doors_).size_bytes() +
           std::span(rooms_).size_bytes() + std::span(runs_).size_bytes();
}

const Sightlines::Room& Sightlines::roomOf(Point cell) const {
    // A binary search with no branch to guess wrong.
    const Run* run = &runs_[firstRun_[cell.y]];
    for (std::uint32_t count = firstRun_[cell.y + 1] - firstRun_[cell.y]; count > 1;) {
        const std::uint32_t half = count / 2;
        run += run[half].left <= cell.x ? half : 0;
        count -= half;
    }
    return rooms_[run->room];
}

std::pair<std::uint32_t, std::uint32_t> Sightlines::cornersAlong(Point from, Point axis) const {
    // The two cells between which the line runs.
    const auto cellBeside = [&](int side) {
        const Point centre = from + axis + Point{axis.y * side, axis.x * side};
        return terrain_.cell({centre.x / 2, centre.y / 2});
    };
    Cell one = cellBeside(1);
    Cell other = cellBeside(-1);
    const auto walls = [&] {
        return std::pair(terrain_.weight(one) == wall, terrain_.weight(other) == wall);
    };
    const int step = axis.y * terrain_.stride() + axis.x;
    for (const auto first = walls(); walls() == first; one += step, other += step) {
        from = from + axis + axis;
    }
    const auto there = std::ranges::equal_range(corners_, from, {}, &Corner::at);
    return {there.begin() - corners_.begin(), there.end() - corners_.begin()};
}

std::pair<Sightlines::Ray, Sightlines::Ray> Sightlines::tautWedge(TurnId turn, Point in) const {
    const Point ahead = heading(turn);
    const Ray alongWall = widest(turn).x == 0 ? Ray{ahead.x, 0} : Ray{0, 1};
    const bool wallIsRight = (alongWall.depth == 0) == (ahead.x > 0);
    // Straight on is taut too, so the wedge begins a hair before it, by less than any two corners
    // can differ. The lines of the grid are not the wedge's to look along.
    constexpr std::int64_t fine = std::int64_t{4} * maxSide;
    const Ray straightOn = in.y == 0 ? Ray{ahead.x, 0}
                           : in.x == 0
                               ? Ray{0, 1}
                               : Ray{in.x * fine + (wallIsRight ? -1 : 1), std::abs(in.y) * fine};
    return wallIsRight ? std::pair(straightOn, alongWall) : std::pair(alongWall, straightOn);
}

} // namespace pathlight
