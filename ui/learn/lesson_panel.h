#pragma once

#include "ui/canvas/session.h"

#include <QWidget>

class QPushButton;
class QTextBrowser;

namespace pathlight {

// NAME.md, and the map and panes in NAME.pathlight beside it.
struct Lesson {
    QString title;
    QString question;
    QString answer; // from its heading on; empty if there is none
    Project project;
};

Lesson readLesson(const QString& markdownPath);
QString lessonTitle(const QString& markdownPath);

// A lesson's text, with the answer folded until it is asked for.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(Session& session);

    // `next` opens the lesson that follows, if there is one.
    void show(const Lesson& lesson, std::function<void()> next);
    [[nodiscard]] QSize sizeHint() const override { return {320, 400}; }

private:
    QTextBrowser* text_;
    QPushButton* reveal_;
    QPushButton* nextButton_;
    QString whole_;
    std::function<void()> next_;
};

} // namespace pathlight
