#pragma once

#include "core/map/map.h"

#include <QObject>

namespace pathlight {

// What to say of the markers that a map came without and now has. Empty if there are none.
inline QString placedNotice(const Markers& given, const Markers& now) {
    const bool start = given.starts.empty() && !now.starts.empty();
    const bool end = given.ends.empty() && !now.ends.empty();
    if (start && end) {
        return QObject::tr("No cell was marked as the start or the end, so Pathlight placed both.");
    }
    if (start) {
        return QObject::tr("No cell was marked as the start, so Pathlight placed one.");
    }
    return end ? QObject::tr("No cell was marked as the end, so Pathlight placed one.") : QString();
}

// A level may have markers on its walls, off its cells, or too many. Gives what to say of those.
QString dropStrayMarkers(Map& map);

} // namespace pathlight
