#pragma once

#include "core/study/check.h"
#include "core/study/follower.h"

namespace pathlight {

// The first step of the submission that breaks these rules, and how. It makes no guess at the
// cause. Nothing if the deadline passes first.
std::optional<Verdict> judge(const Submission& submission, const Terrain& terrain,
                             const SearchRules& rules, const Deadline& deadline);

} // namespace pathlight
