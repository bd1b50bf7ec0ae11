// Which pages of which lessons the user has been through. It is kept with the settings, by what the
// lesson says, so it survives a file's being moved and its pages' being reordered.
#pragma once

#include "core/study/lesson.h"

namespace pathlight {

// One for each page.
std::vector<bool> pagesDone(const Lesson& lesson);
void markDone(const Lesson& lesson, const Page& page);
void forgetProgress();

} // namespace pathlight
