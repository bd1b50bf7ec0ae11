#include "ui/learn/page_form.h"

#include "ui/learn/cell_picker.h"
#include "ui/learn/controls.h"
#include "ui/learn/task_form.h"
#include "ui/widgets/scrolling.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace pathlight {

PageForm::PageForm(Session& session)
    : heading_(new QLineEdit), text_(textBox(tr("Text"), 5, tr("What the page says, in Markdown"))),
      pointed_(new CellPicker(session, tr("Cells to point at"))),
      question_(textBox(tr("Question"), 2, tr("What to answer or to do"))),
      task_(new TaskForm(session)), hint_(textBox(tr("Hint"), 2, tr("Shown after a wrong try"))),
      answer_(textBox(tr("Answer"), 3, tr("Hidden until it is earned, or asked for"))),
      goesOn_(new QCheckBox(tr("With it, go to"))), answerStep_(stepBox()) {
    QPushButton* picture = textButton(tr("Add a picture…"));
    heading_->setAccessibleName(tr("Heading"));
    answerStep_->setAccessibleName(tr("Step of the answer"));
    auto* then = new QHBoxLayout;
    then->addWidget(goesOn_);
    then->addWidget(answerStep_, 1);

    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(14, 6, 14, 6);
    form->addRow(tr("Heading"), heading_);
    form->addRow(tr("Text"), text_);
    form->addRow(QString(), picture);
    form->addRow(tr("Point at"), pointed_);
    form->addRow(tr("Question"), question_);
    form->addRow(tr("Task"), task_);
    form->addRow(tr("Hint"), hint_);
    form->addRow(tr("Answer"), answer_);
    form->addRow(QString(), then);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepWheelForScrolling(*this);

    answerStep_->setEnabled(false);
    connect(goesOn_, &QCheckBox::toggled, answerStep_, &QWidget::setEnabled);
    connect(picture, &QPushButton::clicked, this, &PageForm::pictureWanted);
    for (const QPlainTextEdit* box : {text_, question_, hint_, answer_}) {
        connect(box, &QPlainTextEdit::textChanged, this, &PageForm::edited);
    }
    connect(heading_, &QLineEdit::textChanged, this, &PageForm::edited);
    connect(pointed_, &CellPicker::edited, this, &PageForm::edited);
    connect(task_, &TaskForm::edited, this, &PageForm::edited);
    connect(goesOn_, &QCheckBox::toggled, this, &PageForm::edited);
    connect(answerStep_, &QSpinBox::valueChanged, this, &PageForm::edited);
}

void PageForm::load(const Page& page) {
    const QSignalBlocker quiet(this);
    heading_->setText(QString::fromStdString(page.heading));
    text_->setPlainText(QString::fromStdString(page.text));
    pointed_->setCells(page.pointed);
    question_->setPlainText(QString::fromStdString(page.question));
    task_->load(page);
    hint_->setPlainText(QString::fromStdString(page.hint));
    answer_->setPlainText(QString::fromStdString(page.answer));
    goesOn_->setChecked(page.answerStep.has_value());
    setStep(*answerStep_, page.answerStep.value_or(finalStep));
}

void PageForm::store(Page& page) const {
    page.heading = heading_->text().toStdString();
    page.text = text_->toPlainText().toStdString();
    page.pointed = pointed_->cells();
    page.question = question_->toPlainText().toStdString();
    page.hint = hint_->toPlainText().toStdString();
    page.answer = answer_->toPlainText().toStdString();
    page.answerStep = goesOn_->isChecked() ? std::optional(stepIn(*answerStep_)) : std::nullopt;
    page.task = task_->task();
}

void PageForm::insertText(const QString& text) {
    text_->insertPlainText(text);
}

void PageForm::beginTyping() {
    ensureWidgetVisible(heading_);
    heading_->setFocus();
}

} // namespace pathlight
