#include "ui/learn/lesson_panel.h"

#include "core/io/formats.h"
#include "ui/widgets/manual.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBrowser>

namespace pathlight {

QString lessonTitle(const QString& markdownPath) {
    const QRegularExpression heading("^# +(.+?)\\s*$", QRegularExpression::MultilineOption);
    const QString title = heading.match(readText(markdownPath)).captured(1);
    return title.isEmpty() ? QFileInfo(markdownPath).completeBaseName()
                           : QString(title).remove('\\');
}

Lesson readLesson(const QString& markdownPath) {
    const QFileInfo file(markdownPath);
    const QString text = readText(markdownPath);
    const qsizetype answer = text.lastIndexOf(
        QRegularExpression("^#+ *answers?:?\\s*$", QRegularExpression::MultilineOption |
                                                       QRegularExpression::CaseInsensitiveOption));
    return {lessonTitle(markdownPath), text.left(answer), answer < 0 ? QString() : text.mid(answer),
            readMap(file.dir().filePath(file.completeBaseName() + ".pathlight"))};
}

LessonPanel::LessonPanel(Session& session)
    : text_(new QTextBrowser), reveal_(new QPushButton(tr("Show the answer"))),
      nextButton_(new QPushButton(tr("Next lesson"))) {
    text_->setAccessibleName(tr("Lesson"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(12);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 0, 10, 8);
    for (QPushButton* button : {reveal_, nextButton_}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    layout->addLayout(buttons);
    setMinimumWidth(280);

    connect(reveal_, &QPushButton::clicked, this, [this] {
        showMarkdown(*text_, whole_);
        text_->moveCursor(QTextCursor::End);
        reveal_->setEnabled(false);
    });
    connect(nextButton_, &QPushButton::clicked, this,
            [this] { attempt(this, std::function(next_)); });
    // Its words are about its own map.
    connect(&session.document, &Document::loaded, this, [this] { parentWidget()->hide(); });
}

void LessonPanel::show(const Lesson& lesson, std::function<void()> next) {
    whole_ = lesson.question + lesson.answer;
    next_ = std::move(next);
    showMarkdown(*text_, lesson.question);
    reveal_->setEnabled(!lesson.answer.isEmpty());
    nextButton_->setEnabled(bool(next_));
    parentWidget()->show();
    parentWidget()->raise();
}

} // namespace pathlight
