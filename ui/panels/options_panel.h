#pragma once

#include "ui/canvas/session.h"
#include "ui/panels/setting_control.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace pathlight {

class AlgorithmPicker;

// The active pane's algorithm, and those of its settings that apply.
class OptionsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit OptionsPanel(Session& session);

    // Scrolls to the controls that turn the active pane's options into these, if they show.
    void scrollToChange(const Options& wanted);

private:
    struct Row {
        const Setting* setting;
        SettingControl control;
        QWidget* widget; // the control with its label
    };

    void addPinControls(QLayout* column);
    void addRow(const Setting& setting, QBoxLayout* column);
    void edit(const Setting& setting, const Setting::Value& value);
    void unfold(bool unfolded);
    void scrollTo(QWidget* control);
    void refresh();

    Session& session_;
    AlgorithmPicker* algorithm_;
    QLabel* summary_;
    QLabel* promise_;
    QWidget* heuristic_; // with its formula
    QToolButton* more_;
    QWidget* advanced_;
    QLabel* pinned_;
    QWidget* unpin_ = nullptr;
    std::vector<Row> rows_;
};

} // namespace pathlight
