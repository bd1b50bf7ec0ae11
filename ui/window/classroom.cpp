#include "ui/window/classroom.h"

#include "core/io/lesson_file.h"
#include "ui/learn/lesson_editor.h"
#include "ui/learn/lesson_panel.h"
#include "ui/learn/progress.h"
#include "ui/learn/stage.h"
#include "ui/panels/options_panel.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QDir>
#include <QDockWidget>
#include <QTabWidget>

namespace pathlight {
namespace {

QFileInfoList courseFiles() {
    return QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name);
}

QString askForLesson(QWidget* parent, const QString& title) {
    return askOpenPath(parent, title, {QObject::tr("Lessons (*.lesson *.md)")});
}

// The progress stands where a command's keys would.
QString menuText(int number, const Lesson& lesson) {
    const std::vector<bool> done = pagesDone(lesson);
    const auto count = std::size_t(std::ranges::count(done, true));
    return QString("%1. %2").arg(number).arg(lesson.title.c_str()) +
           (count == 0             ? QString()
            : count == done.size() ? QObject::tr("\tDone")
                                   : QObject::tr("\t%1 of %2").arg(count).arg(done.size()));
}

bool needsOptions(const Lesson& lesson, const Page& page) {
    // A lesson without tasks, as all of version 1 are, can ask for anything in its words.
    return std::holds_alternative<task::Set>(page.task) ||
           std::ranges::none_of(lesson.pages, &Page::hasTask);
}

} // namespace

Classroom::Classroom(MainWindow& window, QDockWidget& options, QDockWidget& explain)
    : QObject(&window), window_(window), options_(options), explain_(explain),
      tutor_(window.session(), [&window] { return window.files().mayDiscard(); }),
      panel_(new LessonPanel(window.session(), tutor_)),
      editor_(new LessonEditor(window.session(), tutor_,
                               [&window] { return window.files().mayDiscard(); })),
      stage_(new Stage(window.session(), tutor_)) {
    auto* either = new QWidget;
    auto* layout = new QVBoxLayout(either);
    layout->setContentsMargins({});
    layout->addWidget(panel_);
    layout->addWidget(editor_);
    panel_->setMinimumWidth(panel_->fontMetrics().height() * 24);
    editor_->setMinimumWidth(editor_->fontMetrics().height() * 29);
    dock_ = addDock(Qt::LeftDockWidgetArea, "lessons", either);
    window.splitDockWidget(dock_, &options, Qt::Horizontal);
    addDock(Qt::RightDockWidgetArea, "stage", stage_);

    connect(&tutor_, &Tutor::turned, this, &Classroom::arrange);
    connect(&tutor_, &Tutor::turned, this, &Classroom::readyPanels);
    connect(editor_, &LessonEditor::openChanged, this, &Classroom::arrange);
    connect(&window.files(), &Files::lessonOpened, this, &Classroom::open);
}

QDockWidget* Classroom::addDock(Qt::DockWidgetArea area, const char* name, QWidget* content) {
    auto* dock = new QDockWidget(&window_);
    dock->setObjectName(name);
    dock->setFeatures({});
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(content);
    window_.addDockWidget(area, dock);
    dock->hide();
    return dock;
}

void Classroom::fillMenu(QMenu* menu) {
    fillCourse(menu->addMenu(tr("&Lessons")));
    addCommand(menu, tr("&Open a lesson…"), [this] {
        if (const QString path = askForLesson(&window_, tr("Open a lesson")); !path.isEmpty()) {
            open(path);
        }
    });
    addCommand(menu, tr("&Make a lesson"), [this] { editor_->create(); });
    QAction* editing = addCommand(menu, tr("E&dit a lesson…"), [this] { edit(); });
    connect(&tutor_, &Tutor::turned, editing, [this, editing] {
        editing->setText(tutor_.isOpen() ? tr("E&dit this lesson") : tr("E&dit a lesson…"));
    });
}

void Classroom::fillCourse(QMenu* menu) {
    int number = 0;
    for (const QFileInfo& file : courseFiles()) {
        const auto text = [number = ++number, lesson = readLesson(file.filePath())] {
            return menuText(number, lesson);
        };
        QAction* action = addCommand(menu, text(), [this, file] { open(file.filePath()); });
        connect(menu, &QMenu::aboutToShow, action, [action, text] { action->setText(text()); });
    }
    menu->addSeparator();
    addCommand(menu, tr("&Forget my progress…"), [this] {
        if (ask(&window_, {.heading = tr("Forget your progress?"),
                           .text = tr("Every lesson will count as not begun."),
                           .answers = {tr("&Forget")}})) {
            forgetProgress();
            panel_->update();
        }
    });
}

void Classroom::beginCourse() {
    open(courseFiles().front().filePath());
}

void Classroom::open(const QString& path) {
    attempt(
        &window_,
        [&] {
            Lesson lesson = readLesson(path);
            if (editor_->finish()) {
                tutor_.open(std::move(lesson), path);
            }
        },
        tr("The lesson could not be opened"));
}

void Classroom::edit() {
    if (tutor_.isOpen() && tutor_.purpose() == Tutor::Purpose::TryingOut) {
        tutor_.leave();
    } else if (tutor_.isOpen()) {
        editor_->edit(std::make_unique<Manuscript>(tutor_.lesson(), tutor_.path()),
                      tutor_.pageIndex());
    } else if (const QString path = askForLesson(&window_, tr("Edit a lesson")); !path.isEmpty()) {
        editor_->edit(std::make_unique<Manuscript>(readLesson(path), path), 0);
    }
}

void Classroom::offerRecovery() {
    attempt(
        &window_,
        [this] {
            std::unique_ptr<Manuscript> found = Manuscript::abandoned();
            if (!found) {
                return;
            }
            const std::optional<int> answer =
                ask(&window_, {.heading = tr("Recover the lesson that you were making?"),
                               .text = tr("Pathlight ended before “%1” was saved.")
                                           .arg(found->lesson().title.c_str()),
                               .answers = {tr("&Recover"), tr("&Discard")},
                               .refusal = tr("Ask me &later")});
            if (answer == 0) {
                editor_->edit(std::move(found), 0);
            } else if (answer == 1) {
                found->discard();
            }
        },
        tr("The backup of a lesson could not be read"));
}

void Classroom::present(const std::optional<QFont>& type) {
    presenting_ = type.has_value();
    if (presenting_ && editor_->isOpen() && !tutor_.isOpen()) {
        editor_->tryOut();
    }
    type ? stage_->begin(*type) : stage_->end();
    arrange();
}

bool Classroom::mayClose() {
    return editor_->finish();
}

// A page speaks of the open list, or of an option, so no earlier click or scroll may hide those.
void Classroom::readyPanels() {
    if (!tutor_.isOpen()) {
        return;
    }
    explain_.findChild<QTabWidget*>()->setCurrentIndex(0);
    if (const auto* set = std::get_if<task::Set>(&tutor_.attempt().page().task)) {
        options_.findChild<OptionsPanel*>()->scrollToChange(set->wanted);
    }
}

// A lesson has the options' place, and shares it only on pages that need them. So it, the map and
// Explain fit a small screen, and a beginner meets no control before its time.
void Classroom::arrange() {
    if (presenting_) {
        return;
    }
    const bool learning = tutor_.isOpen();
    const bool making = editor_->isOpen() && !learning;
    ViewState& view = window_.session().changeView();
    panel_->setVisible(learning);
    editor_->setVisible(making);
    dock_->setVisible(learning || making);
    if (learning || making) {
        const bool begins = !before_;
        before_ =
            before_.value_or(Shown{!options_.isHidden(), !explain_.isHidden(), view.showValues});
        options_.setVisible(making || needsOptions(tutor_.lesson(), tutor_.attempt().page()));
        if (making) {
            explain_.hide();
        } else if (begins || tutor_.purpose() == Tutor::Purpose::TryingOut) {
            explain_.show();
            explain_.raise();
            view.showValues = true;
        }
        window_.resizeDocks({dock_, &options_},
                            {making ? editor_->minimumWidth() : panel_->minimumWidth(),
                             options_.sizeHint().width()},
                            Qt::Horizontal);
    } else if (const std::optional<Shown> before = std::exchange(before_, {})) {
        options_.setVisible(before->options);
        explain_.setVisible(before->explain);
        view.showValues = before->values;
        window_.resizeDocks({&options_}, {options_.sizeHint().width()}, Qt::Horizontal);
    }
    if (!making) {
        window_.panes().activeCanvas().setFocus();
    }
}

} // namespace pathlight
