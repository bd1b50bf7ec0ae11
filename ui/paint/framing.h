#pragma once

#include "core/map/map.h"

#include <QRect>

namespace pathlight {

// The cells that a picture shows unless told otherwise: the known part of a robot's map, with the
// markers and the cells to `include`, and a margin. Nothing where that is most of the map.
std::optional<QRect> partToFit(const Map& map, std::span<const Point> include = {});

} // namespace pathlight
