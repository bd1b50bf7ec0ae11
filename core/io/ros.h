// The maps of ROS's map_server: a YAML file that says how to read a picture as occupancy.
#pragma once

#include "core/map/grid.h"

#include <QString>

#include <optional>

namespace pathlight {

// A graded cell weighs 1 more than its occupancy in whole percent.
Grid readRos(const QString& path, bool unknownOpen);

// The path of the picture that this file names. Nothing if it is no ROS map.
std::optional<QString> rosImage(const QString& path);

} // namespace pathlight
