#pragma once

#include "core/study/check.h"

namespace pathlight {

// The student's order as a run, with a step for each cell that it lists. Their program said no more
// than that, so it has no open list, no costs and no path.
Run::Script studentRun(const std::shared_ptr<const Submission>& submission, const Verdict& verdict);

} // namespace pathlight
