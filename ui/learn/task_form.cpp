#include "ui/learn/task_form.h"

#include "core/io/setup_text.h"
#include "ui/canvas/session.h"
#include "ui/learn/cell_picker.h"
#include "ui/learn/controls.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace pathlight {
namespace {

// In the order of Task.
enum TaskKind : std::uint8_t { None, Choose, ClickNext, Click, Play, Paint, Set };

QStringList choicesIn(const QPlainTextEdit& box) {
    QStringList lines = box.toPlainText().split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

// Where the right choice is after an edit of the choices, or -1 if it is gone.
qsizetype follow(qsizetype right, QStringList before, const QStringList& after) {
    if (right < 0) {
        return before.isEmpty() ? 0 : -1;
    }
    const QString text = before[right];
    for (const qsizetype place : {right, right + after.size() - before.size()}) {
        if (after.value(place) == text) {
            return place;
        }
    }
    before[right] = after.value(right); // it may only have been reworded
    return before == after ? right : after.indexOf(text);
}

QComboBox* narrowBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

} // namespace

TaskForm::TaskForm(Session& session)
    : session_(session), form_(new QFormLayout(this)), kind_(narrowBox(tr("Task"))),
      choices_(textBox(tr("Choices"), 3, tr("The choices, one a line"))),
      right_(narrowBox(tr("Right choice"))), times_(wholeBox(1, 99, 1)),
      cells_(new CellPicker(session, tr("Cells to click"))),
      all_(new QCheckBox(tr("All of them, and not just one"))), step_(stepBox()),
      goal_(narrowBox(tr("Goal"))), change_(plainLabel()),
      take_(textButton(tr("Take the options as the goal"))) {
    kind_->addItems({tr("No task"), tr("Choose an answer"), tr("Click the next cell"),
                     tr("Click certain cells"), tr("Play to a step"), tr("Paint until…"),
                     tr("Set an option")});
    goal_->setEditable(true);
    goal_->setInsertPolicy(QComboBox::NoInsert);
    goal_->addItems({"cost(1) > cost(2)", "cost(1) = cost(2)", "expanded(1) > expanded(2)",
                     "moves >= 20", "expanded <= 10 and found = 1", "found = 0"});
    form_->setContentsMargins({});
    form_->addRow(kind_);
    form_->addRow(choices_);
    form_->addRow(tr("Right"), right_);
    form_->addRow(tr("Times"), times_);
    form_->addRow(cells_);
    form_->addRow(all_);
    form_->addRow(tr("Play to"), step_);
    form_->addRow(tr("Goal"), goal_);
    form_->addRow(change_);
    form_->addRow(take_);

    connect(kind_, &QComboBox::currentIndexChanged, this, &TaskForm::arrange);
    connect(choices_, &QPlainTextEdit::textChanged, this, [this] {
        const QSignalBlocker quiet(right_);
        QStringList before;
        for (int i = 0; i < right_->count(); ++i) {
            before << right_->itemText(i);
        }
        const QStringList after = choicesIn(*choices_);
        const qsizetype right = follow(right_->currentIndex(), before, after);
        right_->clear();
        right_->addItems(after);
        right_->setCurrentIndex(int(right));
        emit edited();
    });
    connect(take_, &QPushButton::clicked, this, &TaskForm::takeOptions);
    for (const QComboBox* box : {kind_, right_, goal_}) {
        connect(box, &QComboBox::currentTextChanged, this, &TaskForm::edited);
    }
    for (const QSpinBox* box : {times_, step_}) {
        connect(box, &QSpinBox::valueChanged, this, &TaskForm::edited);
    }
    connect(cells_, &CellPicker::edited, this, &TaskForm::edited);
    connect(all_, &QCheckBox::toggled, this, &TaskForm::edited);
}

void TaskForm::load(const Page& page) {
    const QSignalBlocker quiet(this);
    setup_ = page.setup;
    const auto taskOr = [&]<class Type>(const Type& usual) {
        const Type* task = std::get_if<Type>(&page.task);
        return task ? *task : usual;
    };
    const task::Choose choose = taskOr(task::Choose());
    QStringList choices;
    for (const std::string& choice : choose.choices) {
        choices << QString::fromStdString(choice);
    }
    choices_->setPlainText(choices.join('\n'));
    right_->setCurrentIndex(int(choose.right));
    times_->setValue(taskOr(task::ClickNext()).times);
    cells_->setCells(taskOr(task::Click()).cells);
    all_->setChecked(taskOr(task::Click()).all);
    setStep(*step_, taskOr(task::Play()).step);
    goal_->setCurrentText(
        taskOr(task::Paint{Goal(goal_->itemText(0).toStdString())}).goal.text().c_str());
    wanted_ = taskOr(task::Set{setup_.panes[setup_.active]}).wanted;
    kind_->setCurrentIndex(int(page.task.index()));
    arrange();
}

Task TaskForm::task() const {
    switch (kind_->currentIndex()) {
    case Choose: {
        // With none marked it is past the last, and the page is not ready.
        const int right = right_->currentIndex();
        task::Choose task{{}, std::size_t(right < 0 ? right_->count() : right)};
        for (const QString& choice : choicesIn(*choices_)) {
            task.choices.push_back(choice.toStdString());
        }
        return task;
    }
    case ClickNext:
        return task::ClickNext{times_->value()};
    case Click:
        return task::Click{cells_->cells(), all_->isChecked()};
    case Play:
        return task::Play{stepIn(*step_)};
    case Paint:
        return task::Paint{Goal(goal_->currentText().simplified().toStdString())};
    case Set:
        return task::Set{wanted_};
    default:
        return {};
    }
}

void TaskForm::arrange() {
    const std::initializer_list<std::pair<QWidget*, TaskKind>> fields{
        {choices_, Choose}, {right_, Choose}, {times_, ClickNext}, {cells_, Click}, {all_, Click},
        {step_, Play},      {goal_, Paint},   {change_, Set},      {take_, Set}};
    for (const auto& [field, kind] : fields) {
        form_->setRowVisible(field, kind == kind_->currentIndex());
    }
    const QString flags = spellFlags(wanted_, setup_.panes[setup_.active]);
    change_->setText(flags.isEmpty()
                         ? tr("Set the options as the learner should, and then:")
                         : tr("The goal, in pane %1: %2").arg(setup_.active + 1).arg(flags));
}

// The screen then goes back to the options that the learner begins with.
void TaskForm::takeOptions() {
    if (const std::vector<Options>& panes = session_.document.panes();
        setup_.active < panes.size()) {
        wanted_ = panes[setup_.active];
    }
    session_.document.setPanes(setup_.panes);
    arrange();
    emit edited();
}

} // namespace pathlight
