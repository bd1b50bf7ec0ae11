// All that a student needs to arrive at the solver's answer, and at no other.
#pragma once

#include "core/query/options.h"

#include <vector>

namespace pathlight {

// For settled options with which exercises can be set.
std::vector<std::string> exerciseRules(const Options& options);

} // namespace pathlight
