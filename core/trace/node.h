// What a trace knows of the things that a search reaches.
#pragma once

#include "core/map/layout.h"

namespace pathlight {

// A cell by its index in the Layout or, counting on from the last cell, a node that is no cell.
using NodeId = Cell;

enum class CellState : std::uint8_t { Unseen, Open, Expanded };

// The way by which a search has reached a node.
struct Way {
    NodeId parent = noCell; // none for a source
    Cost g = 0;
    int direction = 0; // of the last step
};

} // namespace pathlight
