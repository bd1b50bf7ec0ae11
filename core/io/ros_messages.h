// A path as YAML that ROS 2's commands take, in the frame "map". Both functions throw InputError
// for a map with no scale.
#pragma once

#include "core/map/map.h"
#include "core/query/result.h"

#include <QByteArray>

namespace pathlight {

// A nav_msgs/msg/Path. A controller follows it from pose to pose, so long segments are filled in.
QByteArray rosPath(const Result& result, const Map& map);

// A goal for Nav2's FollowWaypoints: the place where each leg ends.
QByteArray rosWaypoints(const Result& result, const Map& map);

} // namespace pathlight
