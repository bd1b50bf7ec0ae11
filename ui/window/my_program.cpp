#include "ui/window/my_program.h"

#include "core/engine/paths.h"
#include "core/map/changes.h"
#include "core/search/failure.h"
#include "core/study/student_run.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/checking.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSettings>

namespace pathlight {
namespace {

constexpr int patienceMillis = 300; // a quicker run is not announced
constexpr qsizetype outputShown = 100'000;

// For a pane that has no order to show.
class Standstill : public Narrator {
public:
    explicit Standstill(Note note) : note_(std::move(note)) { outline_.values = {"step"}; }

    [[nodiscard]] Note tell(const Playhead& /*playhead*/) const override { return note_; }
    [[nodiscard]] Note conclude(const Ending& /*ending*/) const override { return note_; }

private:
    Note note_;
};

Player::Scripted standstill(const QString& verdict, const QString& sentence, Mood mood) {
    return {QObject::tr("Your program"),
            {[](Recorder& /*recorder*/, const std::stop_token& /*stop*/) { return noPath(true); },
             std::make_shared<Standstill>(Note{.sentence = sentence.toStdString(),
                                               .caption = {verdict.toStdString(), {}, mood}})}};
}

QString usualCommand(const QString& file) {
    const QString suffix = QFileInfo(file).suffix();
    return suffix == "py" ? "python3 {}" : suffix == "java" ? "java {}" : "{}";
}

} // namespace

void runMyProgram(MainWindow& window) {
    Session& session = window.session();
    checkFitsProgram(session.document.map());
    const Options active = session.player.activePane().request().options;
    QSettings settings; // the user's own, and never a project's
    FormDialog dialog(&window, QObject::tr("Run my program"), QObject::tr("Run"));
    dialog.setMinimumWidth(500);
    auto* file = new QLineEdit(settings.value("programFile").toString());
    auto* choose = new QPushButton(QObject::tr("C&hoose…"));
    choose->setAutoDefault(false);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(file);
    row->addWidget(choose);
    both->setFocusProxy(file);
    file->setAccessibleName(QObject::tr("File"));
    dialog.add(QObject::tr("&File"), both);
    auto* command = dialog.add(QObject::tr("&Command"),
                               new QLineEdit(settings.value("programCommand").toString()));
    command->setPlaceholderText("python3 {}");
    const auto* algorithm =
        dialog.add(QObject::tr("My &algorithm"), algorithmBox(active, canCheck));
    const auto* exact = dialog.add({}, tieRuleBox(active));
    auto* tens =
        dialog.add({}, new QCheckBox(QObject::tr("A &diagonal costs 1.4, as with 10 and 14")));
    tens->setChecked(settings.value("programTens").toBool());
    dialog.form().addRow(plainLabel(QObject::tr(
        "The command runs in the file's folder, with the file in the place of {}. For C++, choose "
        "the program that you built. It gets the map on standard input, and prints each cell that "
        "it expands as x,y. This is no sandbox, so run only what you trust.")));
    QObject::connect(choose, &QPushButton::clicked, &dialog, [&] {
        if (const QString path = askOpenPath(&dialog, QObject::tr("Choose your program"),
                                             {QObject::tr("All files (*)")});
            !path.isEmpty()) {
            file->setText(path);
        }
    });
    // A command that the user wrote is kept.
    QObject::connect(file, &QLineEdit::textChanged, &dialog,
                     [command, usual = usualCommand(file->text())](const QString& path) mutable {
                         const QString before = std::exchange(usual, usualCommand(path));
                         if (command->text().isEmpty() || command->text() == before) {
                             command->setText(usual);
                         }
                     });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    settings.setValue("programFile", file->text());
    settings.setValue("programCommand", command->text());
    settings.setValue("programTens", tens->isChecked());
    const QFileInfo source(file->text());
    const QString path = file->text().isEmpty() ? QString() : source.absoluteFilePath();
    new MyProgram(session, window.banner(),
                  {.words = commandWords(command->text(), path),
                   .folder = path.isEmpty() ? QString() : source.absolutePath()},
                  path,
                  {.options = withAlgorithm(active, *algorithm),
                   .exactTies = exact->isChecked(),
                   .diagonalCost = tens->isChecked() ? std::optional(1.4) : std::nullopt});
}

MyProgram::MyProgram(Session& session, Banner& banner, StudentProgram program, const QString& file,
                     Submission task)
    : QObject(&banner), session_(session), banner_(banner), program_(std::move(program)),
      task_(std::move(task)) {
    banner.say(tr("Running your program…"),
               {{tr("Run again"), [this] { run(); }}, {tr("Its output"), [this] { showOutput(); }}},
               [this] { end(); });
    session.document.hostVisitors({task_.options, task_.options});
    session.player.activate(1);

    wording_.setSingleShot(true);
    wording_.callOnTimeout(this, [this] {
        // More lines or fewer would move the map under a stroke.
        QGuiApplication::mouseButtons() == Qt::NoButton ? banner_.reword(words_)
                                                        : wording_.start(50);
    });
    watch_.follow(file);
    connect(&watch_, &FileWatch::touched, this, &MyProgram::run);
    connect(&session.player, &Player::restarted, this, [this] {
        if (!session_.document.isHosting()) {
            banner_.dismiss();
        } else if (!isShowing_) {
            run();
        }
    });
    run();
}

void MyProgram::run() {
    task_.map = afterChanges(session_.document.map());
    task_.options = session_.document.panes().front();
    program_.seconds = task_.options.timeLimit.value_or(usualProgramSeconds);
    showScripts({standstill(tr("Running…"), tr("Your program is running."), Mood::Neutral)});
    say(tr("Running your program…"), patienceMillis);

    const auto deliver = [this, number = ++runs_](Trial trial) {
        QMetaObject::invokeMethod(
            this,
            [this, number, shared = std::make_shared<const Trial>(std::move(trial))] {
                if (number == runs_) {
                    show(shared);
                }
            },
            Qt::QueuedConnection);
    };
    worker_.start([deliver, program = program_, task = task_](
                      const std::stop_token& stop) { deliver(tryProgram(program, task, stop)); },
                  [deliver](const std::exception_ptr& failure) {
                      deliver({.failure = tr("Your program cannot be checked: %1.")
                                              .arg(QString::fromStdString(failureText(failure)))});
                  });
}

void MyProgram::show(const std::shared_ptr<const Trial>& trial) {
    trial_ = trial;
    if (!trial->verdict) {
        showScripts({standstill(tr("No result"), trial->failure, Mood::Bad)});
        say((trial->failure + '\n' + lastLines(trial->run.errors)).trimmed());
        return;
    }
    const std::shared_ptr<const Submission> submission(trial, &trial->submission);
    const QScopedValueRollback showing(isShowing_, true);
    showChecked(session_, tr("Your program"), submission, *trial->verdict);
    say(verdictText(*submission, *trial->verdict));
}

void MyProgram::showScripts(const std::vector<Player::Scripted>& scripts) {
    const QScopedValueRollback showing(isShowing_, true);
    session_.player.runScripts(scripts);
    session_.player.seekEnd();
}

void MyProgram::say(const QString& text, int afterMillis) {
    words_ = text;
    wording_.start(afterMillis);
}

void MyProgram::showOutput() {
    const ProgramRun run = trial_ ? trial_->run : ProgramRun();
    auto* dialog = new FormDialog(banner_.window(), tr("Your program's last run"), tr("Close"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->hide();
    dialog->form().setRowWrapPolicy(QFormLayout::WrapAllRows);
    dialog->setMinimumWidth(640);
    const auto add = [&](const QString& label, const QString& text) {
        auto* box = dialog->add(label, new QPlainTextEdit(text));
        box->setReadOnly(true);
        box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        box->setPlaceholderText(tr("Nothing"));
    };
    add(run.output.size() > outputShown ? tr("The beginning of its &output") : tr("&Output"),
        printable(QString::fromUtf8(run.output.left(outputShown))));
    add(tr("&Error output"), run.errors);
    dialog->open();
}

void MyProgram::end() {
    ++runs_;
    worker_.stop();
    wording_.stop();
    watch_.disconnect(this);
    session_.player.disconnect(this);
    session_.document.showVisitors({});
    deleteLater();
}

} // namespace pathlight
