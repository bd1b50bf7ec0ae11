#include "core/engine/paths.h"

#include <algorithm>
#include <numbers>

namespace pathlight {
namespace {

int sign(int value) {
    return int(value > 0) - int(value < 0);
}

Weight weightOf(const Terrain& terrain, Point open) {
    return terrain.weighted() ? terrain.weight(terrain.cell(open)) : 1;
}

// Two whole sums, so that paths that cost the same on paper get the same number.
struct Tally {
    std::int64_t all = 0;
    std::int64_t diagonal = 0;

    [[nodiscard]] double costOn(const Terrain& terrain, Weight times = 1) const {
        return terrain.grid().unit().toCost(double((all - diagonal) * times) +
                                            double(diagonal * times) * std::numbers::sqrt2);
    }
};

Tally movesOver(std::span<const Point> points, Moves moves) {
    Tally tally;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const int across = std::abs(points[i].x - points[i - 1].x);
        const int down = std::abs(points[i].y - points[i - 1].y);
        const int diagonal = moves == Moves::Straight ? 0 : std::min(across, down);
        tally.all += across + down - diagonal;
        tally.diagonal += diagonal;
    }
    return tally;
}

// Cells are written so many at a time, even where fewer are wanted: the processor cannot guess how
// long a run of moves is.
constexpr int burst = 8;
using Ramp = std::array<Point, burst>;

// By 3 * y + x + 4, for a step.
constexpr auto ramps = [] {
    std::array<Ramp, 9> byStep{};
    for (int step = 0; step < 9; ++step) {
        for (int i = 0; i < burst; ++i) {
            byStep[step][i] = {(step % 3 - 1) * (i + 1), (step / 3 - 1) * (i + 1)};
        }
    }
    return byStep;
}();

} // namespace

double pathCost(const Terrain& terrain, std::span<const Point> path) {
    Tally tally;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Point step = path[i] - path[i - 1];
        const int weight = weightOf(terrain, path[i]);
        tally.all += weight;
        tally.diagonal += weight * (step.x & step.y & 1);
    }
    return tally.costOn(terrain);
}

std::vector<Point> fillJumps(std::span<const Point> points, Moves moves) {
    const auto length = std::size_t(movesOver(points, moves).all + 1);
    std::vector<Point> path(length + burst);
    Point* place = path.data();
    Point at = *place++ = points.front();
    const auto walk = [&](Point step, int count) {
        const Ramp ramp = ramps[3 * step.y + step.x + 4];
        Point from = at;
        Point* next = place;
        place += count;
        do {
            next = std::ranges::transform(ramp, next, [&](Point gap) { return from + gap; }).out;
            from = from + ramp.back();
        } while (next < place);
        at = at + Point{step.x * count, step.y * count};
    };
    for (const Point next : points.subspan(1)) {
        const Point gap = next - at;
        if (moves == Moves::Straight) {
            walk({0, sign(gap.y)}, std::abs(gap.y));
        } else {
            walk({sign(gap.x), sign(gap.y)}, std::min(std::abs(gap.x), std::abs(gap.y)));
        }
        const Point rest = next - at;
        walk({sign(rest.x), sign(rest.y)}, std::abs(rest.x + rest.y));
    }
    path.resize(length);
    return path;
}

double jumpCost(const Terrain& terrain, std::span<const Point> points, Moves moves) {
    return movesOver(points, moves).costOn(terrain, weightOf(terrain, points.front()));
}

Result noPath(bool cutShort) {
    return {.status = cutShort ? Status::Stopped : Status::NoPath, .cutShort = cutShort};
}

} // namespace pathlight
