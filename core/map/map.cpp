#include "core/map/map.h"

#include "core/map/input_error.h"

namespace pathlight {
namespace {

void checkOnMap(const Grid& grid, Point point, const std::string& kind) {
    if (!grid.contains(point)) {
        throw InputError("the " + kind + " at " + toString(point) + " is off the " +
                         std::to_string(grid.width()) + "x" + std::to_string(grid.height()) +
                         " map");
    }
}

void checkKind(const Grid& grid, const std::vector<Point>& points, const std::string& kind) {
    if (points.size() > maxMarkers) {
        throw InputError(std::to_string(points.size()) + " " + kind +
                         "s are past the limit of 200 markers of each kind");
    }
    for (const Point point : points) {
        checkOnMap(grid, point, kind);
        if (grid.at(point) == wall) {
            throw InputError("the " + kind + " at " + toString(point) + " is on a wall");
        }
    }
}

} // namespace

std::vector<Point> Markers::all() const {
    std::vector<Point> points = starts;
    points.insert(points.end(), ends.begin(), ends.end());
    points.insert(points.end(), stations.begin(), stations.end());
    return points;
}

void checkMarkers(const Grid& grid, const Markers& markers) {
    checkKind(grid, markers.starts, "start");
    checkKind(grid, markers.ends, "end");
    checkKind(grid, markers.stations, "station");
    if (markers.landmarks.size() > maxMarkers) {
        throw InputError(std::to_string(markers.landmarks.size()) +
                         " landmarks are past the limit of 200 markers of each kind");
    }
    for (const Point landmark : markers.landmarks) {
        checkOnMap(grid, landmark, "landmark"); // one on a wall is passed over
    }
    if (markers.changes.size() > maxChanges) {
        throw InputError(std::to_string(markers.changes.size()) +
                         " changes are past the limit of 100,000");
    }
    for (const Change& change : markers.changes) {
        checkOnMap(grid, change.cell, "change");
    }
}

} // namespace pathlight
