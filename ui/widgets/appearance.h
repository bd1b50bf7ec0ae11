// The look of the widgets, which follows the map's theme.
#pragma once

#include "ui/paint/theme.h"

#include <QIcon>

namespace pathlight {

void applyLook(Look look);
const Theme& appliedTheme();

// One of resources/icons, in the colour of text.
QIcon icon(const QString& name);
// An icon that is drawn afresh at every size, in the theme of the moment.
QIcon drawnIcon(std::function<void(QPainter&, const QRectF&, const Theme&)> draw);

} // namespace pathlight
