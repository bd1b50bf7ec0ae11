#pragma once

#include "core/study/lesson.h"

#include <QScrollArea>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace pathlight {

class CellPicker;
class Session;
class TaskForm;

// The fields for all of a page but its setup, which comes from the screen.
class PageForm : public QScrollArea {
    Q_OBJECT

public:
    explicit PageForm(Session& session);

    void load(const Page& page);
    // Throws InputError if the task cannot be read, once all else has been stored.
    void store(Page& page) const;
    void insertText(const QString& text);
    void beginTyping();

signals:
    void edited();
    void pictureWanted();

private:
    QLineEdit* heading_;
    QPlainTextEdit* text_;
    CellPicker* pointed_;
    QPlainTextEdit* question_;
    TaskForm* task_;
    QPlainTextEdit* hint_;
    QPlainTextEdit* answer_;
    QCheckBox* goesOn_;
    QSpinBox* answerStep_;
};

} // namespace pathlight
