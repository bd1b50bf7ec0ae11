#include "core/query/waypoints.h"

#include <cmath>

namespace pathlight {

std::vector<Waypoint> waypointsOf(const Result& result, const Map& map) {
    const std::vector<Spot> path = result.line();
    std::vector<Waypoint> points(path.size(), {.heading = frameOf(map).yaw});
    auto legEnd = result.legEnds.begin();
    std::size_t visits = 0;
    for (std::size_t i = 0; i < path.size(); ++i) {
        Waypoint& point = points[i];
        point.position = positionOf(map, path[i]);
        if (i > 0) {
            Waypoint& before = points[i - 1];
            point.heading = before.heading = headingOf(before.position, point.position);
            point.metres = before.metres + metresAlong(std::span(path).subspan(i - 1, 2), map);
            point.leg = before.leg + int(before.endsLeg && i > 1);
        }
        point.endsLeg = i + 1 == path.size();
        for (; legEnd != result.legEnds.end() && *legEnd == i; ++legEnd) {
            point.endsLeg = true;
        }
        if (point.endsLeg && visits < result.stations.size() &&
            result.stations[visits] == result.path[i]) {
            point.station = int(++visits);
        }
    }
    return points;
}

double metresAlong(std::span<const Spot> line, const Map& map) {
    double cells = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double across = line[i].x - line[i - 1].x;
        const double down = line[i].y - line[i - 1].y;
        cells += std::sqrt(across * across + down * down);
    }
    return cells * frameOf(map).resolution;
}

} // namespace pathlight
