#pragma once

#include "core/query/settings.h"

#include <QWidget>

#include <functional>

namespace pathlight {

// The widget for one setting. It shows what it is told, and reports only what the user does.
struct SettingControl {
    using Edit = std::function<void(const Setting::Value&)>;

    QWidget* widget;
    std::function<void(const Setting::Value&)> display;
};

// A check box, a list or a number box, by the setting's kind. For a formula, see HeuristicControl.
SettingControl controlFor(const Setting& setting, const SettingControl::Edit& edit);

} // namespace pathlight
