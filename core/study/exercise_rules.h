// All that a student needs to arrive at the solver's answer, and at no other.
#pragma once

#include "core/study/exercise.h"

namespace pathlight {

std::vector<std::string> exerciseRules(const Exercise& exercise);

} // namespace pathlight
