#include "core/trace/shape.h"

#include "core/query/words.h"

#include <cmath>

namespace pathlight {

std::string nameOf(Spot spot) {
    return words::fill("(%1,%2)", {words::amount(spot.x), words::amount(spot.y)});
}

std::vector<Spot> bendsOf(std::span<const Point> path) {
    std::vector<Spot> bends;
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i == 0 || i + 1 == path.size() || path[i] - path[i - 1] != path[i + 1] - path[i]) {
            bends.emplace_back(path[i]);
        }
    }
    return bends;
}

Shape agentAlong(std::span<const Spot> line, double share) {
    // Among so many bends, their number tells the length well enough.
    if (line.size() > 20'000) {
        const auto bend = std::size_t(share * double(line.size() - 2));
        return {Role::Agent, {line[bend], line[bend + 1]}};
    }
    const auto lengthTo = [&](std::size_t i) {
        return std::hypot(line[i].x - line[i - 1].x, line[i].y - line[i - 1].y);
    };
    double ahead = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        ahead += lengthTo(i) * share;
    }
    std::size_t next = 1;
    for (; next + 1 < line.size() && ahead > lengthTo(next); ++next) {
        ahead -= lengthTo(next);
    }
    const auto at = [from = line[next - 1], to = line[next]](double part) {
        return Spot(std::lerp(from.x, to.x, float(part)), std::lerp(from.y, to.y, float(part)));
    };
    const double part = ahead / lengthTo(next);
    return {Role::Agent, {at(part), at(part + 1)}};
}

} // namespace pathlight
