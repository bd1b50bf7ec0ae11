#pragma once

#include "ui/canvas/editor.h"

#include <QToolBar>

namespace pathlight {

class NumberBox;
class TerrainButton;

// What is in hand for painting. It puts its commands in a menu too.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(Editor& editor, QMenu* menu);

private:
    void addTools(QMenu* menu, QMenu* presets);
    void addWeight(QAction* tool, QMenu* presets);
    void addTerrains(QMenu* menu);
    void addForms(QMenu* menu);
    template <class Value>
    void set(Value Editor::Settings::*setting, std::type_identity_t<Value> value);
    void refresh();
    void refreshTerrains();

    Editor& editor_;
    QList<QAction*> tools_;
    QList<QAction*> forms_;
    NumberBox* weight_;
    QAction* weightPlace_ = nullptr;
    NumberBox* size_;
    TerrainButton* terrain_ = nullptr;
    QAction* terrainPlace_ = nullptr; // the bar shows and hides the button by this
};

} // namespace pathlight
