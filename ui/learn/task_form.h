#pragma once

#include "core/study/lesson.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace pathlight {

class CellPicker;
class Session;

// The kind of a page's task, and the fields of that kind.
class TaskForm : public QWidget {
    Q_OBJECT

public:
    explicit TaskForm(Session& session);

    void load(const Page& page);
    // Throws InputError for a goal that cannot be read.
    [[nodiscard]] Task task() const;

signals:
    void edited();

private:
    void arrange();
    void takeOptions();

    Session& session_;
    Setup setup_;
    Options wanted_;
    QFormLayout* form_;
    QComboBox* kind_;
    QPlainTextEdit* choices_;
    QComboBox* right_;
    QSpinBox* times_;
    CellPicker* cells_;
    QCheckBox* all_;
    QSpinBox* step_;
    QComboBox* goal_;
    QLabel* change_;
    QPushButton* take_;
};

} // namespace pathlight
