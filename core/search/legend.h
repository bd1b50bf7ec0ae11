#pragma once

#include "core/search/run_view.h"

namespace pathlight {

// The outline's legend, as far as it holds for this run: a prepared search may go another way on a
// large map. A sign that its first steps give a label is added under that name. It is the same at
// every step.
std::vector<LegendEntry> legendOf(const RunView& run);

} // namespace pathlight
