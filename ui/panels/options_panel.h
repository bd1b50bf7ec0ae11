#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QToolButton;

namespace pathlight {

// Which diagonal steps a move rule allows, as three small examples.
class MovesPicture : public QWidget {
    Q_OBJECT

public:
    explicit MovesPicture(const Session& session);
    void show(Moves moves);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Session& session_;
    Moves moves_ = Moves::Diagonal;
};

// The active pane's algorithm and options. Those that do not apply are greyed out.
class OptionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit OptionsPanel(Session& session);

private:
    void addBasics(QFormLayout* form);
    void addAdvanced(QFormLayout* form);
    void unfold(bool unfolded);
    void read();
    void write();

    Session& session_;
    QComboBox* algorithm_;
    QLabel* summary_;
    QComboBox* heuristic_;
    QCheckBox* bidirectional_;
    QDoubleSpinBox* maxCost_;
    QCheckBox* diagonal_;
    QCheckBox* keepCorners_;
    QCheckBox* squeeze_;
    MovesPicture* picture_;
    QDoubleSpinBox* weight_;
    QComboBox* ties_;
    QDoubleSpinBox* timeLimit_;
    QToolButton* more_;
    QWidget* advanced_;
    bool reading_ = false;
};

} // namespace pathlight
