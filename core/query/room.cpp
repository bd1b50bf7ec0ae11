#include "core/query/room.h"

#include "core/map/known.h"
#include "core/map/metres.h"
#include "core/map/place.h"
#include "core/query/body.h"

#include <algorithm>

namespace pathlight {

Grid roomFor(const Grid& grid, std::span<const Options> runs) {
    const Grid known = knownGround(grid);
    Grid room = known;
    for (const Options& run : runs) {
        const Grid ground = Body(run).groundOf(known);
        for (int y = 0; y < room.height(); ++y) {
            std::vector<Weight> row = room.row(y);
            std::ranges::transform(row, ground.row(y), row.begin(),
                                   [](Weight a, Weight b) { return std::min(a, b); });
            room.write({0, y}, row);
        }
    }
    return room;
}

void placeWithRoom(Map& map) {
    for (const double metres : {0.5, 0.25, 0.0}) {
        if (!map.frame || !map.markers.all().empty()) {
            break;
        }
        Options robot;
        robot.radius = std::min(inCells(map, metres), maxSide / 2.0);
        Map room{roomFor(map.grid, {&robot, 1}), {}};
        placeMarkers(room);
        if (room.markers.starts != room.markers.ends) {
            map.markers.starts = room.markers.starts;
            map.markers.ends = room.markers.ends;
        }
    }
    placeMarkers(map);
}

} // namespace pathlight
