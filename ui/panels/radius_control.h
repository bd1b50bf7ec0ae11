#pragma once

#include "ui/panels/setting_control.h"

namespace pathlight {

class Document;

// The radius is kept in cells. On a map with a scale it is shown and typed in metres.
SettingControl radiusControl(const Document& document, const SettingControl::Edit& edit);

} // namespace pathlight
