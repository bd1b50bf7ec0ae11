#include "core/study/check.h"
#include "app/check_options.h"
#include "app/command.h"
#include "app/output.h"
#include "app/program_options.h"
#include "app/search_options.h"
#include "core/io/expansions.h"
#include "core/io/files.h"
#include "core/io/trial.h"
#include "core/map/changes.h"
#include "core/search/catalog.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace pathlight {
namespace {

QByteArray verdictJson(const Verdict& verdict) {
    QJsonObject object{{"valid", verdict.valid()},
                       {"cause", verdict.cause ? QJsonValue(causeNames.of(*verdict.cause).c_str())
                                               : QJsonValue()}};
    if (!verdict.valid()) {
        object["step"] = qint64(verdict.step);
        object["fault"] = faultNames.of(verdict.fault).c_str();
        object["reason"] = verdict.reason.c_str();
        QJsonArray causes;
        for (const Cause cause : verdict.causes) {
            causes.append(causeNames.of(cause).c_str());
        }
        object["causes"] = causes;
    }
    if (verdict.cost) {
        object["cost"] = std::round(*verdict.cost * 1e6) / 1e6;
    }
    if (verdict.expected) {
        object["expected"] = QJsonArray{verdict.expected->x, verdict.expected->y};
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

// A saved search that cannot be checked still gives its move rule and its heuristic.
Options checkable(Options saved) {
    saved.bidirectional = false;
    if (!canCheck(saved)) {
        saved.algorithm = defaultAlgorithm({});
    }
    return saved;
}

Exit report(const Arguments& arguments, const Submission& submission, const Verdict& verdict) {
    if (arguments.has("json")) {
        print(verdictJson(verdict));
    } else if (verdict.valid()) {
        print(QString("valid: a legal order for %1, with %2 listed. %3\n")
                  .arg(submission.options.algorithm.c_str())
                  .arg(submission.printed.order.size())
                  .arg(verdict.outcome.c_str()));
    } else {
        print(QString("faulty at step %1: %2\n").arg(verdict.step).arg(verdict.reason.c_str()));
    }
    return verdict.valid() ? Exit::Done : Exit::No;
}

Exit checkProgram(const Arguments& arguments, const Submission& task) {
    const Trial trial = tryProgram(programFrom(arguments, task.options), task);
    if (trial.run.ending == ProgramRun::Ending::NotStarted) {
        refuse("--program", trial.failure);
    }
    if (!trial.run.errors.isEmpty()) {
        printMessage(trial.run.errors + '\n');
    }
    if (trial.verdict) {
        return report(arguments, trial.submission, *trial.verdict);
    }
    const QJsonObject object{
        {"valid", false}, {"cause", QJsonValue()}, {"fault", "program"}, {"reason", trial.failure}};
    print((arguments.has("json") ? QJsonDocument(object).toJson(QJsonDocument::Compact)
                                 : "faulty: " + trial.failure) +
          '\n');
    return Exit::No;
}

Exit run(const Arguments& arguments) {
    if (arguments.has("program") == (arguments.operands().size() > 1)) {
        refuse("check", arguments.has("program") ? "give TRACE or --program, and not both"
                                                 : "TRACE is missing; give it, or --program");
    }
    Project project = problemFrom(arguments);
    project.map = afterChanges(std::move(project.map));
    Submission submission =
        taskFrom(arguments, optionsFrom(arguments, checkable(defaultsOf(project)), project.map));
    submission.map = project.map;
    if (arguments.has("program")) {
        return checkProgram(arguments, submission);
    }
    submission.printed = readPrintout(arguments.operand(1), project.map);
    const std::optional<Verdict> verdict =
        check(submission, Deadline(submission.options.timeLimit.value_or(noTimeLimit)));
    if (!verdict) {
        printMessage("pathlight: the check stopped at the time limit\n");
        return Exit::Stopped;
    }
    return report(arguments, submission, *verdict);
}

} // namespace

Command checkCommand() {
    return {
        .name = "check",
        .operands = {"MAP", "[TRACE]"},
        .summary = "Judge the order in which your own search expanded cells.",
        .options = judgedOptions(searchOptions(), {"no-bidirectional"})
                   << programOption() << diagonalCostOption() << jsonOption(),
        .run = run,
        .notes =
            "TRACE has one x,y a line, with g=, h= and f= if you like, and may end with path:\n"
            "and cost:. Or it is a Posthoc trace. Its check has no time limit but --time-limit.\n"
            "A project's first pane replaces the defaults, as far as it can be checked.\n"};
}

} // namespace pathlight
