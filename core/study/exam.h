// The maps on which a student's program is graded.
#pragma once

#include "core/study/check.h"

namespace pathlight {

// The task on each of a series of maps that fit a text grid: edge cases, and then seeded maps from
// small to large. Throws InputError for a search that cannot be checked.
std::vector<Submission> makeExam(const Submission& task, std::uint64_t seed);

// What a student must know of the task to pass, in Markdown sentences. Throws InputError for
// settings that no student could follow.
std::vector<std::string> examRules(const Submission& task);

} // namespace pathlight
