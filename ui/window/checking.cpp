#include "ui/window/checking.h"

#include "core/io/expansions.h"
#include "core/map/changes.h"
#include "core/study/student_run.h"
#include "ui/text/figures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace pathlight {
namespace {

void showVerdict(MainWindow& window, const std::shared_ptr<const Submission>& submission,
                 const Verdict& verdict) {
    Session& session = window.session();
    Banner& banner = window.banner();
    banner.dismiss();
    session.document.showVisitors({submission->options, submission->options});
    showChecked(session, QObject::tr("Your search"), submission, verdict);
    session.player.activate(1);
    if (!session.view().flags[0].empty()) {
        // Near enough to read the cells' numbers.
        const Point cell = session.view().flags[0].back().cell;
        session.changeView().camera = {QPointF(cell.x + 0.5, cell.y + 0.5), 56};
    }
    // The verdict is about these runs only.
    const QMetaObject::Connection ending =
        QObject::connect(&session.player, &Player::restarted, &banner, &Banner::dismiss);
    banner.say(verdictText(*submission, verdict), {}, [&session, ending] {
        QObject::disconnect(ending);
        session.document.showVisitors({});
    });
}

} // namespace

QComboBox* algorithmBox(const Options& active, bool (*suits)(const Options&)) {
    auto* box = new QComboBox;
    for (const Algorithm& algorithm : catalog()) {
        if (suits({.algorithm = algorithm.name})) {
            box->addItem(translated(algorithm.title), QString::fromStdString(algorithm.name));
        }
    }
    box->setCurrentIndex(std::max(box->findData(QString::fromStdString(active.algorithm)), 0));
    return box;
}

Options withAlgorithm(Options options, const QComboBox& box) {
    options.algorithm = box.currentData().toString().toStdString();
    options.bidirectional = false;
    return options;
}

QCheckBox* tieRuleBox(const Options& active) {
    return new QCheckBox(
        QObject::tr("Demand the &tie rule: %1").arg(setting::ties.choiceTitle(active).c_str()));
}

void showChecked(Session& session, const QString& title,
                 const std::shared_ptr<const Submission>& submission, const Verdict& verdict) {
    session.player.runScripts(
        {{title, studentRun(submission, verdict)},
         {QObject::tr("Correct: %1").arg(QString::fromStdString(optionsTitle(submission->options))),
          correction(submission, verdict)}});
    verdict.valid() ? session.player.seekEnd() : session.player.seek(verdict.step - 1);
    for (const auto& [cell, right] : {std::pair{verdict.taken, false}, {verdict.expected, true}}) {
        if (cell && !verdict.valid() && submission->map.grid.contains(*cell)) {
            session.changeView().flags[0].push_back({*cell, right});
            session.changeView().flags[1].push_back({*cell, right});
        }
    }
}

QString verdictText(const Submission& submission, const Verdict& verdict) {
    const QString reason = QString::fromStdString(verdict.reason);
    if (verdict.valid()) {
        return QObject::tr("A legal order, in all %1 steps. %2")
            .arg(submission.printed.order.size())
            .arg(QString::fromStdString(verdict.outcome));
    }
    return verdict.fault == Fault::WrongPath || verdict.fault == Fault::WrongCost
               ? reason
               : QObject::tr("Step %1 is the first that is wrong. %2")
                     .arg(verdict.step)
                     .arg(reason);
}

void checkMySearch(MainWindow& window) {
    const Options active = window.session().player.activePane().request().options;
    FormDialog dialog(&window, QObject::tr("Check my search"), QObject::tr("Choose the file…"));
    const auto* algorithm =
        dialog.add(QObject::tr("My &algorithm"), algorithmBox(active, canCheck));
    const auto* exact = dialog.add({}, tieRuleBox(active));
    dialog.form().addRow(plainLabel(QObject::tr(
        "Next, choose a file with the cells that your program expanded on this map, one x,y a line. "
        "The move rule and the heuristic are those on the left.")));
    const QString path = dialog.exec() != QDialog::Accepted
                             ? QString()
                             : askOpenPath(&window, QObject::tr("Open your expansions"),
                                           {QObject::tr("All files (*)")});
    if (path.isEmpty()) {
        return;
    }
    const auto submission = std::make_shared<const Submission>(
        Submission{afterChanges(window.session().document.map()), withAlgorithm(active, *algorithm),
                   readPrintout(path, window.session().document.map()), exact->isChecked()});
    std::optional<Verdict> verdict;
    runWithProgress(&window, QObject::tr("Checking"),
                    [&](const std::stop_token& stop, const auto&) {
                        verdict = check(*submission, Deadline(noTimeLimit, stop));
                    });
    if (verdict) {
        showVerdict(window, submission, *verdict);
    }
}

} // namespace pathlight
