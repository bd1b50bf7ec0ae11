#include "ui/learn/page_view.h"

#include "core/io/lesson_file.h"
#include "ui/canvas/naming.h"
#include "ui/learn/choice_button.h"
#include "ui/learn/prose.h"
#include "ui/learn/tutor.h"
#include "ui/text/figures.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>

namespace pathlight {
namespace {

// Sets what the learner is to do apart from what they read.
class Card : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = appliedTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mix(theme.window, theme.accent, 0.12));
        painter.drawRoundedRect(rect(), 8, 8);
    }
};

QString plainText(const std::string& text) {
    return withoutComments(QString::fromStdString(text)).trimmed();
}

} // namespace

PageView::PageView(Session& session, Tutor& tutor, Place place)
    : tutor_(tutor), place_(place), heading_(plainLabel()), text_(new Prose(tr("Text"))),
      card_(new Card), question_(new Prose(tr("Question"), true)), choices_(new QVBoxLayout),
      reply_(plainLabel()), hint_(new Prose(tr("Hint"))), answer_(new Prose(tr("Answer"))) {
    heading_->setObjectName("pageHeading");
    reply_->setObjectName("reply");
    choices_->setSpacing(5);
    auto* task = new QVBoxLayout(card_);
    task->setContentsMargins(10, 10, 10, 10);
    task->setSpacing(8);
    task->addWidget(question_);
    task->addLayout(choices_);
    task->addWidget(reply_);
    task->addWidget(hint_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 4, 14, 8);
    column->setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, text_, card_, answer_}) {
        column->addWidget(part);
    }
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Page of the lesson"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    for (const Prose* prose : {text_, question_, hint_, answer_}) {
        connect(prose, &Prose::pointed, this,
                [&session](std::optional<Point> cell) { singleOut(session, cell); });
    }
    connect(&tutor, &Tutor::turned, this, &PageView::turn);
    connect(&tutor, &Tutor::changed, this, &PageView::refresh);
    // What a try brings is added at the bottom.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int highest) {
        if (tutor_.isOpen() && (tutor_.attempt().isOver() || tutor_.attempt().wasWrong())) {
            verticalScrollBar()->setValue(std::min(highest, card_->y()));
        }
    });
}

void PageView::turn() {
    while (const std::unique_ptr<QLayoutItem> item{choices_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (!tutor_.isOpen()) {
        return;
    }
    if (const auto* task = std::get_if<task::Choose>(&tutor_.attempt().page().task)) {
        for (std::size_t i = 0; i < task->choices.size(); ++i) {
            auto* button = new ChoiceButton(int(i), plainText(task->choices[i]));
            connect(button, &QAbstractButton::clicked, this, [this, i] { tutor_.choose(i); });
            choices_->addWidget(button);
            button->show();
        }
    }
    refresh();
    verticalScrollBar()->setValue(0);
}

void PageView::refresh() {
    const Attempt& attempt = tutor_.attempt();
    const Page& page = attempt.page();
    const auto say = [&](Prose* prose, const std::string& words, bool shown) {
        prose->say(shown ? QString::fromStdString(words) : QString(), [&](const QString& name) {
            return lessonPicture(tutor_.lesson(), tutor_.path(), name);
        });
    };
    const bool givesWay = place_ == Place::Stage && attempt.isOver() && !page.answer.empty();
    heading_->setText(plainText(page.heading.empty() ? tutor_.lesson().title : page.heading));
    say(text_, page.text, !givesWay);
    say(question_, page.question, true);
    say(hint_, page.hint, attempt.wasWrong());
    say(answer_, page.answer, attempt.isOver());
    reply_->setText(translated(attempt.reply()));
    reply_->setVisible(!attempt.reply().empty());
    card_->setVisible(!question_->isHidden() || !reply_->isHidden() || !choices_->isEmpty());
    for (int i = 0; i < choices_->count(); ++i) {
        using Verdict = ChoiceButton::Verdict;
        auto* button = qobject_cast<ChoiceButton*>(choices_->itemAt(i)->widget());
        const bool isRight = std::size_t(i) == std::get<task::Choose>(page.task).right;
        button->setVerdict(isRight && attempt.isOver() ? Verdict::Right
                           : std::ranges::count(attempt.chosen(), std::size_t(i)) > 0
                               ? Verdict::Wrong
                               : Verdict::None);
        button->setEnabled(!attempt.isOver());
    }
    fit();
}

void PageView::fit() {
    const int usual = fontInfo().pixelSize();
    const auto setType = [&](int pixels) {
        QFont type = font();
        type.setPixelSize(pixels);
        // Under a style sheet, a font does not pass from a widget to its children.
        for (QWidget* part : widget()->findChildren<QWidget*>()) {
            QFont own = type;
            if (part == heading_) {
                own.setPixelSize(pixels * 13 / 10);
                own.setWeight(QFont::DemiBold);
            }
            part->setFont(own);
        }
    };
    int pixels = place_ == Place::Panel ? usual + 1 : usual;
    setType(pixels);
    while (place_ == Place::Stage && isVisible() && pixels > usual * 6 / 10 &&
           widget()->heightForWidth(width()) > height()) {
        setType(--pixels);
    }
}

bool PageView::event(QEvent* event) {
    const bool handled = QScrollArea::event(event);
    const QEvent::Type type = event->type();
    if (widget() &&
        (type == QEvent::Resize || type == QEvent::Show || type == QEvent::FontChange)) {
        fit();
    }
    return handled;
}

} // namespace pathlight
