#pragma once

#include "ui/widgets/appearance.h"

#include <QToolButton>

namespace pathlight {

// A click leaves the keys with the map.
inline QToolButton* iconButton(const char* iconName, const QString& purpose) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(purpose);
    button->setAccessibleName(purpose);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace pathlight
