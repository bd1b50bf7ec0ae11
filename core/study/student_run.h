#pragma once

#include "core/study/check.h"

namespace pathlight {

// The student's order as a run, with a step for each cell that it lists. It has no open list, and
// only the numbers and the path that their program printed.
Run::Script studentRun(const std::shared_ptr<const Submission>& submission, const Verdict& verdict);

} // namespace pathlight
