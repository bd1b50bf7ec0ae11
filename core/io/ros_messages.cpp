#include "core/io/ros_messages.h"

#include "core/query/waypoints.h"
#include "core/query/words.h"

#include <cmath>

namespace pathlight {
namespace {

// Never with an exponent or without a point, which YAML would not take for a float.
QByteArray decimal(double number) {
    return QByteArray::number(words::withoutMinusZero(number), 'f', 6);
}

// The messages have no field for a leg or a station, so those are comments.
QByteArray poseOf(const Waypoint& point) {
    QByteArray line =
        "- {header: {frame_id: map}, pose: {position: {x: " + decimal(point.position.x) +
        ", y: " + decimal(point.position.y) +
        "}, orientation: {z: " + decimal(std::sin(point.heading / 2)) +
        ", w: " + decimal(std::cos(point.heading / 2)) + "}}}";
    if (point.endsLeg) {
        line += " # end of leg " + QByteArray::number(point.leg);
    }
    if (point.station > 0) {
        line += ", station " + QByteArray::number(point.station);
    }
    return line + '\n';
}

// A walk that gave up has a trail too, but that is no place to send a robot.
std::vector<Waypoint> pointsToFollow(const Result& result, const Map& map) {
    return waypointsOf(result.found() || result.missedEnd ? result : Result(), map);
}

QByteArray listOf(const QByteArray& poses) {
    return poses.isEmpty() ? "poses: []\n" : "poses:\n" + poses;
}

} // namespace

QByteArray rosPath(const Result& result, const Map& map) {
    const std::vector<Waypoint> points = pointsToFollow(result, map);
    QByteArray poses;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Waypoint& from = points[i];
        const Waypoint& to = points[std::min(i + 1, points.size() - 1)];
        poses += poseOf(from);
        // No piece is much longer than a diagonal move.
        const int pieces = int(std::ceil(inCells(map, to.metres - from.metres) / 1.5));
        for (int piece = 1; piece < pieces; ++piece) {
            const double share = double(piece) / pieces;
            poses += poseOf({{std::lerp(from.position.x, to.position.x, share),
                              std::lerp(from.position.y, to.position.y, share)},
                             from.heading});
        }
    }
    return "# nav_msgs/msg/Path\nheader: {frame_id: map}\n" + listOf(poses);
}

QByteArray rosWaypoints(const Result& result, const Map& map) {
    QByteArray poses;
    for (const Waypoint& point : pointsToFollow(result, map)) {
        if (point.endsLeg) {
            poses += poseOf(point);
        }
    }
    return "# a goal of nav2_msgs/action/FollowWaypoints\n" + listOf(poses);
}

} // namespace pathlight
