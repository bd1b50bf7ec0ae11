// What the solver adds to any algorithm's story: the agent, the nearest cell and the smoothing.
#pragma once

#include "core/trace/narrator.h"

namespace pathlight {

// For settled options.
void addAgent(Outline& outline, const Options& used);

// The narrator's own, and then what became of the path that its search found.
Note conclusionOf(const Narrator& narrator, const Ending& ending);

} // namespace pathlight
