#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace pathlight {

class Session;
class Tutor;

// The open lesson, beside the map: where the user is in it, the page, and the way on.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Session& session, Tutor& tutor);

private:
    void refresh();

    const Session& session_;
    Tutor& tutor_;
    QLabel* title_;
    QToolButton* close_;
    QWidget* track_;
    QLabel* strayed_;
    QPushButton* back_;
    QPushButton* reveal_;
    QPushButton* next_;
};

} // namespace pathlight
