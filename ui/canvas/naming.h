// How texts and lists beside the map point into it.
#pragma once

#include "ui/canvas/session.h"

namespace pathlight {

class CellLabel;

// Points at a cell from outside the map, or at none.
void singleOut(Session& session, std::optional<Point> cell);
// Keeps lit the cells that the label names. Pointing at a name singles its cell out, and a click
// brings that into view.
void lightCellsOf(CellLabel& label, Session& session);

} // namespace pathlight
