// Keeps what is written from replacing the map that it was made from.
#pragma once

#include "core/io/project.h"

#include <QString>

namespace pathlight {

// Throws InputError if `output` is, under any name or link, a file that the map at `mapPath` is
// read from: that one, its art, or the image of a ROS map. An empty `mapPath` is a map with no
// file.
void checkSparesMap(const QString& output, const QString& mapPath);

// Whether `output` is the map's own file, and writing the project there would change its markers
// and nothing else.
bool changesOnlyMarkers(const QString& output, const QString& mapPath, const Project& project);

} // namespace pathlight
