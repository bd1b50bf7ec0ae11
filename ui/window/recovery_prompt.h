#pragma once

#include "ui/document/recovery.h"
#include "ui/paint/theme.h"

class QWidget;

namespace pathlight {

// Shows the map that a crash left, and gives it if the user wants it back. The backup is removed
// only if the user discards it.
std::optional<Project> askToRecover(QWidget* parent, const Backup& backup, const Theme& theme);

} // namespace pathlight
