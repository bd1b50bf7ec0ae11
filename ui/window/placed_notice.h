#pragma once

#include "core/map/map.h"

#include <QString>

namespace pathlight {

// What to say of the markers that a map came without and now has, after what
// `dropStrayMarkers` said of it. Empty if there is nothing.
QString placedNotice(const Markers& given, const Markers& now, const QString& strays);

// A level may have markers on its walls, off its cells, or too many. Gives what to say of those.
QString dropStrayMarkers(Map& map);

} // namespace pathlight
