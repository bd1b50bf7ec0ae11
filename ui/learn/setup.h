// Between a page's setup and the screen.
#pragma once

#include "core/study/lesson.h"
#include "ui/canvas/session.h"

namespace pathlight {

Setup setupOnScreen(const Session& session);
bool isOnScreen(const Setup& setup, const Session& session);
// Replaces the map without asking.
void putOnScreen(Session& session, const Setup& setup, const QString& name);
// The step may be `finalStep`.
void seekTo(Player& player, std::int64_t step);

} // namespace pathlight
