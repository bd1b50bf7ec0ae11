#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace pathlight {

class FormulaBox;

// The active pane's heuristic: the list of them, and on request the chosen one's formula, which
// becomes the user's own once it is edited. Beneath is a mistake in it, or how it stands on this
// map.
class HeuristicControl : public QWidget {
    Q_OBJECT

public:
    explicit HeuristicControl(Session& session);

private:
    void choose(int index);
    void readFormula();
    void unfold(bool unfolded);
    void refresh();
    void showFormula();
    void showVerdict();

    Session& session_;
    QComboBox* list_;
    QToolButton* unfolds_;
    FormulaBox* box_;
    std::array<QLabel*, 2> verdicts_; // on admissible and on consistent, or the first on a mistake
    // The pane and the formula in force that the box's text stands for. While they stay the same,
    // what is being typed is left alone.
    std::pair<std::size_t, std::string> shown_;
    std::string lastOwn_; // comes back after a look at another heuristic
    QString mistake_;
    bool scaled_ = false; // `auto` on this map, as of the last run that ended
};

} // namespace pathlight
