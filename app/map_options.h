// The options that say how to read a map and where its markers are, and writing one.
#pragma once

#include "app/arguments.h"
#include "core/io/project.h"

namespace pathlight {

// --cost, --zero, and the options for pictures and ROS maps.
QList<QCommandLineOption> readingOptions();
// --from, --to and --via.
QList<QCommandLineOption> markerOptions();
QList<QCommandLineOption> changeOptions();
QList<QCommandLineOption> landmarkOptions();

// Reads the first operand. Markers given as options replace the map's own of their kind.
Project projectFrom(const Arguments& arguments);
// The same for a search, which must have a start, and an end or a station.
Project problemFrom(const Arguments& arguments);

// Writes a map, and says what its format left out.
void writeWhatFits(const QString& path, const Project& project);

} // namespace pathlight
