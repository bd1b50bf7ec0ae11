#pragma once

#include "ui/canvas/editor.h"

#include <QToolButton>

namespace pathlight {

// The terrain to paint with, and a menu of the map's others.
class TerrainButton : public QToolButton {
public:
    // It fills the menu, which it shows only on a map that has kinds.
    TerrainButton(Editor& editor, QMenu* menu);

    void refresh();

private:
    void fillMenu();

    Editor& editor_;
    QList<QAction*> choices_;
};

} // namespace pathlight
