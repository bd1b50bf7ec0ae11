// Some courses draw walls with *, which is Pathlight's station.
#pragma once

#include "core/io/project.h"

#include <QStringList>

namespace pathlight {

// The title that settles the doubt, which Pathlight writes above such a map of its own.
constexpr const char* starsTitle = "Each * is a station";

// Whether the symbols along a map's four sides are all *, but for a way in and a way out.
bool areStars(const QStringList& sides);
// The same of a map's stations, if it has no wall.
bool isFramedByStars(const Map& map);

} // namespace pathlight
