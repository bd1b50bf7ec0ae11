// Why a program went wrong. A mistake is named only if a program that makes it, and no other, could
// have printed every line.
#pragma once

#include "core/study/judge.h"

namespace pathlight {

// What to say when these fit every step. Nothing if none does.
std::string diagnosis(const std::vector<Cause>& causes, const std::vector<std::string>& others);

// To a verdict that has a fault under these rules, and to its reason.
void addCauses(Verdict& verdict, const Evidence& evidence, const SearchRules& rules,
               const Deadline& deadline);

} // namespace pathlight
