// The maps of ROS's map_server: a YAML file that says how to read a picture as occupancy.
#pragma once

#include "core/map/map.h"

#include <QString>

#include <optional>

namespace pathlight {

// A graded cell weighs 1 more than its occupancy in whole percent.
Map readRos(const QString& path, bool unknownOpen);

constexpr Weight heaviestOccupancy = 101;

// Writes the YAML file, and a picture of the same name beside it. Refuses a map with no scale, and
// to replace a picture that the old YAML file does not name.
void writeRos(const QString& path, const Map& map);

// The path of the picture that this file names. Nothing if it is no ROS map.
std::optional<QString> rosImage(const QString& path);

} // namespace pathlight
