// Places and lengths as people type them, in cells or in metres.
#pragma once

#include "core/map/map.h"

#include <QString>

namespace pathlight {

enum class Measure : std::uint8_t { Cells, Metres };

// "3,4" or "1.5m,-2m". `bare` is what numbers without an m are. Throws InputError for any other
// text, and for metres that are off the map or on a map with no scale.
Point readPlace(const QString& text, const Map& map, Measure bare = Measure::Cells);

// A length such as "0.22m", in cells. Throws as `readPlace` does.
double readMetres(const QString& text, const Map& map);

// Whether this place or length is written with an m.
bool isInMetres(const QString& text);

} // namespace pathlight
