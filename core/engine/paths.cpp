#include "core/engine/paths.h"

#include <algorithm>
#include <numbers>

namespace pathlight {
namespace {

int sign(int value) {
    return int(value > 0) - int(value < 0);
}

} // namespace

double pathCost(const Terrain& terrain, std::span<const Point> path) {
    // Two whole sums, so that paths that cost the same on paper get the same number.
    std::int64_t all = 0;
    std::int64_t diagonal = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Point step = path[i] - path[i - 1];
        const int weight = terrain.weighted() ? terrain.weight(terrain.cell(path[i])) : 1;
        all += weight;
        diagonal += weight * (step.x & step.y & 1);
    }
    return terrain.grid().unit().toCost(double(all - diagonal) +
                                        double(diagonal) * std::numbers::sqrt2);
}

std::vector<Point> fillJumps(std::span<const Point> points, Moves moves) {
    const auto stepsOver = [&](Point gap) {
        return moves == Moves::Straight ? std::abs(gap.x) + std::abs(gap.y)
                                        : std::max(std::abs(gap.x), std::abs(gap.y));
    };
    std::size_t length = 1;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += stepsOver(points[i] - points[i - 1]);
    }
    std::vector<Point> path(length, points.front());
    auto place = path.begin();
    Point at = points.front();
    const auto walk = [&](Point step, int count) {
        for (int i = 0; i < count; ++i) {
            *++place = at = at + step;
        }
    };
    for (const Point next : points.subspan(1)) {
        const Point gap = next - at;
        if (moves == Moves::Straight) {
            walk({0, sign(gap.y)}, std::abs(gap.y));
        } else {
            walk({sign(gap.x), sign(gap.y)}, std::min(std::abs(gap.x), std::abs(gap.y)));
        }
        const Point rest = next - at;
        walk({sign(rest.x), sign(rest.y)}, stepsOver(rest));
    }
    return path;
}

Result noPath(bool cutShort) {
    return {.status = cutShort ? Status::Stopped : Status::NoPath, .cutShort = cutShort};
}

} // namespace pathlight
