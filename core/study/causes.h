// Why a program went wrong. A mistake is named only if a program that makes it, and no other, could
// have printed every line.
#pragma once

#include "core/study/judge.h"

namespace pathlight {

// What to say when these fit every step. Nothing if none does.
std::string diagnosis(const std::vector<Cause>& causes, const std::vector<std::string>& others);

// Rules that a program may have meant to follow, and its first fault under them.
struct Breach {
    SearchRules rules;
    Fault fault;
};

// Adds those that fit any of the breaches to the verdict, and to its reason.
void addCauses(Verdict& verdict, const Evidence& evidence, const std::vector<Breach>& breaches,
               const Deadline& deadline);

} // namespace pathlight
