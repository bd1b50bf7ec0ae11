// The one painter of maps, for the screen, PNG, SVG, GIF and PDF.
#pragma once

#include "ui/paint/scene.h"
#include "ui/paint/theme.h"
#include "ui/paint/viewport.h"

class QPainter;

namespace pathlight {

// Paints within the viewport's area and leaves what is around the map untouched. The time it takes
// follows the size of that area, not of the map.
void paintScene(QPainter& painter, const Viewport& viewport, const Scene& scene,
                const Theme& theme);

} // namespace pathlight
