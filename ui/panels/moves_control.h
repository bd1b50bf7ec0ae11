#pragma once

#include "ui/canvas/session.h"
#include "ui/panels/setting_control.h"

namespace pathlight {

// The move rule as three questions, each asked when it arises, over a picture of what they allow.
SettingControl movesControl(const Session& session, const SettingControl::Edit& edit);

} // namespace pathlight
