// The generators that shape noise.
#pragma once

#include "core/map/generate.h"

namespace pathlight {

void drawRandomWalls(Sketch& sketch, const Recipe& recipe, Random& random);
void drawCaves(Sketch& sketch, const Recipe& recipe, Random& random);
void drawTerrain(Sketch& sketch, const Recipe& recipe, Random& random);

} // namespace pathlight
