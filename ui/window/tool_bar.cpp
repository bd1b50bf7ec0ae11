#include "ui/window/tool_bar.h"

#include "ui/paint/symbols.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/widgets.h"
#include "ui/window/terrain_button.h"

#include <QToolButton>

namespace pathlight {

ToolBar::ToolBar(Editor& editor, QMenu* menu)
    : QToolBar(tr("Tools")), editor_(editor), weight_(new NumberBox(0.01, maxWeight, 2)),
      size_(new NumberBox(1, 255, 0)) {
    setObjectName("tools");
    setMovable(false);
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QMenu* tools = menu->addMenu(tr("&Tool"));
    addTools(tools, menu->addMenu(tr("&Weight")));
    addTerrains(menu->addMenu(tr("Te&rrain")));
    addSeparator();
    addForms(menu->addMenu(tr("&Shape")));
    connect(&editor, &Editor::settingsChanged, this, &ToolBar::refresh);
    connect(&editor.document(), &Document::mapChanged, this, &ToolBar::refreshTerrains);
    connect(&editor.document(), &Document::loaded, this, &ToolBar::refreshTerrains);
    refresh();
}

template <class Value>
void ToolBar::set(Value Editor::Settings::*setting, std::type_identity_t<Value> value) {
    Editor::Settings settings = editor_.settings();
    settings.*setting = value;
    editor_.setSettings(settings);
}

void ToolBar::addTools(QMenu* menu, QMenu* presets) {
    tools_ = addChoice(menu,
                       {tr("Start"), tr("End"), tr("Station"), tr("Wall"), tr("Weight"),
                        tr("Erase"), tr("Inspect")},
                       0, [this](int tool) {
                           set(&Editor::Settings::kind, noKind);
                           set(&Editor::Settings::tool, Tool(tool));
                       });
    const std::array keys{Qt::Key_S, Qt::Key_E, Qt::Key_T, Qt::Key_W,
                          Qt::Key_G, Qt::Key_X, Qt::Key_I};
    const QStringList hints{tr("Shift+click adds another"),        tr("Shift+click adds another"),
                            tr("A stop that routes visit"),        tr("Right-drag erases"),
                            tr("Ground that costs more to enter"), tr("Also removes stations"),
                            tr("Ctrl+click with any tool")};
    const std::array icons{
        drawnIcon(drawStart),
        drawnIcon(drawEnd),
        drawnIcon([](QPainter& painter, const QRectF& square, const Theme& theme) {
            drawStation(painter, square, theme);
        }),
        icon("wall"),
        drawnIcon(drawWeight),
        icon("erase"),
        icon("inspect")};
    for (int i = 0; i < tools_.size(); ++i) {
        tools_[i]->setShortcut(keys[i]);
        tools_[i]->setIcon(icons[i]);
        setToolTipWithKey(tools_[i], hints[i]);
        if (Tool(i) == Tool::Wall) {
            addSeparator();
        }
        addAction(tools_[i]);
        if (Tool(i) == Tool::Weighted) {
            addWeight(tools_[i], presets);
        }
    }
}

void ToolBar::addWeight(QAction* tool, QMenu* presets) {
    const auto choose = [this](double weight) {
        set(&Editor::Settings::kind, noKind);
        set(&Editor::Settings::weight, weight);
        set(&Editor::Settings::tool, Tool::Weighted);
    };
    for (const auto& [name, weight] :
         {std::pair{tr("Ice"), 3}, {tr("Mountain"), 5}, {tr("Volcano"), 9}}) {
        connect(presets->addAction(QString("%1  %2").arg(name).arg(weight)), &QAction::triggered,
                this, [choose, weight = weight] { choose(weight); });
    }
    auto* button = qobject_cast<QToolButton*>(widgetForAction(tool));
    button->setMenu(presets);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    weight_->setAccessibleName(tr("Weight"));
    weight_->setToolTip(tr("The weight to paint, such as 5 or 0.5"));
    connect(weight_, &NumberBox::edited, this, choose);
    weightPlace_ = addWidget(weight_);
}

void ToolBar::addTerrains(QMenu* menu) {
    terrain_ = new TerrainButton(editor_, menu);
    terrainPlace_ = insertWidget(tools_[int(Tool::Erase)], terrain_);
}

void ToolBar::refreshTerrains() {
    const bool hasKinds = !editor_.document().map().grid.kinds().empty();
    terrainPlace_->setVisible(hasKinds);
    for (const Tool tool : {Tool::Erase, Tool::Inspect}) { // their icons alone, to make room
        tools_[int(tool)]->setPriority(hasKinds ? QAction::LowPriority : QAction::NormalPriority);
    }
    terrain_->refresh();
}

void ToolBar::addForms(QMenu* menu) {
    forms_ = addChoice(menu, {tr("Brush"), tr("Line"), tr("Box"), tr("Fill")}, 0,
                       [this](int form) { set(&Editor::Settings::form, Form(form)); });
    const std::array keys{Qt::Key_B, Qt::Key_L, Qt::Key_R, Qt::Key_F};
    for (int i = 0; i < forms_.size(); ++i) {
        forms_[i]->setShortcut(keys[i]);
        forms_[i]->setIcon(icon(std::array{"brush", "line", "box", "fill"}[i]));
        forms_[i]->setPriority(QAction::LowPriority); // the icon alone
        setToolTipWithKey(forms_[i]);
        addAction(forms_[i]);
    }
    menu->addSeparator();
    addCommand(menu, tr("Larger brush"), [this] { size_->stepUp(); }, {Qt::Key_BracketRight});
    addCommand(menu, tr("Smaller brush"), [this] { size_->stepDown(); }, {Qt::Key_BracketLeft});
    size_->setPrefix(tr("size "));
    size_->setAccessibleName(tr("Brush size"));
    connect(size_, &NumberBox::edited, this,
            [this](double size) { set(&Editor::Settings::size, int(size)); });
    addWidget(size_);
}

void ToolBar::refresh() {
    const Editor::Settings& settings = editor_.settings();
    const bool paints = settings.tool >= Tool::Wall && settings.tool <= Tool::Erase;
    tools_[int(settings.tool)]->setChecked(true);
    const bool weighs = settings.tool == Tool::Weighted && settings.kind == noKind;
    tools_[int(Tool::Weighted)]->setChecked(weighs);
    weightPlace_->setVisible(weighs);
    refreshTerrains();
    forms_[int(settings.form)]->setChecked(true);
    for (QAction* form : forms_) {
        form->setEnabled(paints);
    }
    weight_->display(settings.weight);
    size_->display(settings.size);
    size_->setEnabled(paints && settings.form <= Form::Line);
}

} // namespace pathlight
