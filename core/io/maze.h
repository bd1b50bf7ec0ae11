// Text in which a space is floor: mazes as courses hand them out, and Pac-Man layouts.
#pragma once

#include "core/io/labels.h"
#include "core/io/project.h"

namespace pathlight {

// Nothing if the spaces in this text only part or indent its cells. Either way `lines` has moved.
std::optional<Map> readMaze(Lines& lines, const TextBody& body, const ReadOptions& options);

} // namespace pathlight
