// The generators that join a lattice of rooms by a spanning tree.
#pragma once

#include "core/map/generate.h"

namespace pathlight {

void drawBacktrackerMaze(Sketch& sketch, const Recipe& recipe, Random& random);
void drawPrimMaze(Sketch& sketch, const Recipe& recipe, Random& random);
void drawDivisionMaze(Sketch& sketch, const Recipe& recipe, Random& random);
void drawRooms(Sketch& sketch, const Recipe& recipe, Random& random);

} // namespace pathlight
