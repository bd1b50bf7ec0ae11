#include "core/io/grade.h"

#include "core/engine/parallel.h"
#include "core/io/text_grid.h"
#include "core/query/words.h"
#include "core/study/causes.h"
#include "core/study/shrink.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace pathlight {
namespace {

// How long a slow program's map may take to shrink, in runs of the longest time allowed.
constexpr double shrinkingRuns = 6;

bool isOverLimit(const Trial& trial) {
    return trial.run.ending == ProgramRun::Ending::OverLimit;
}

// Up to the first that is over a limit, since each of those may take the whole time.
std::vector<Trial> tryAll(const StudentProgram& program, const std::vector<Submission>& tasks,
                          std::size_t threads, const std::function<void()>& onTask) {
    std::vector<Trial> trials(tasks.size());
    std::atomic<std::size_t> last = tasks.size();
    const auto work = [&](std::size_t index) {
        if (index < last) {
            trials[index] = tryProgram(program, tasks[index]);
            trials[index].run.output = {};
            trials[index].submission.printed = {};
            if (isOverLimit(trials[index])) {
                last = index;
            }
        }
        onTask();
    };
    inParallel(tasks.size(), threads, work, [&] { return work; });
    if (const auto over = std::ranges::find_if(trials, isOverLimit); over != trials.end()) {
        trials.erase(over + 1, trials.end());
    }
    return trials;
}

// What every one of the wrong runs lists.
template <class Item>
std::vector<Item> common(const std::vector<Trial>& failed, std::vector<Item> Verdict::*list) {
    std::optional<std::vector<Item>> items;
    for (const Trial& trial : failed) {
        if (trial.verdict) {
            const std::vector<Item>& here = *trial.verdict.*list;
            items = items.value_or(here);
            std::erase_if(*items,
                          [&](const Item& item) { return std::ranges::count(here, item) == 0; });
        }
    }
    return items.value_or(std::vector<Item>());
}

// The same kind of failure, on as small a map as can be found.
Trial smallest(const StudentProgram& program, Trial failed, std::optional<Cause> cause) {
    const Deadline deadline(shrinkingRuns * program.seconds);
    bool overLimit = isOverLimit(failed);
    QSet<QString> tried;
    shrink(failed.submission.map, [&](const Map& map) {
        const QString text = toTextGrid(map);
        if (overLimit || deadline.passed() || tried.contains(text)) {
            return false;
        }
        tried.insert(text);
        Submission task = failed.submission;
        task.map = map;
        Trial trial = tryProgram(program, std::move(task));
        overLimit = isOverLimit(trial);
        if (trial.passed() || trial.run.ending != failed.run.ending ||
            trial.verdict.has_value() != failed.verdict.has_value() ||
            (cause && std::ranges::count(trial.verdict->causes, *cause) == 0)) {
            return false;
        }
        failed = std::move(trial);
        return true;
    });
    return failed;
}

QStringList namesOf(const std::vector<Cause>& causes) {
    QStringList names;
    for (const Cause cause : causes) {
        names << causeNames.of(cause).c_str();
    }
    return names;
}

// A spreadsheet would take some beginnings for a formula, even in quotes.
QString csvText(QString text) {
    if (text.isEmpty()) {
        return {};
    }
    if (QStringView(u"=+-@\t\r\n").contains(text.front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

Grade grade(const StudentProgram& program, const std::vector<Submission>& tasks,
            std::size_t threads, const std::function<void()>& onTask) {
    std::vector<Trial> failed = tryAll(program, tasks, threads, onTask);
    Grade result{.mapsPassed = std::erase_if(failed, std::mem_fn(&Trial::passed)),
                 .maps = tasks.size()};
    if (failed.empty()) {
        return result;
    }
    result.causes = common(failed, &Verdict::causes);
    const std::vector<std::string> others = common(failed, &Verdict::otherCauses);
    if (result.causes.size() == 1 && others.empty()) {
        result.cause = result.causes.front();
    }
    // The map must show the cause that is given.
    const auto first = std::ranges::find_if(
        failed, [&](const Trial& trial) { return result.causes.empty() || trial.verdict; });
    const Trial shown = smallest(program, *first, result.cause);
    result.map = shown.submission.map;
    result.reason = shown.failure;
    if (shown.verdict) {
        // All the maps together tell the cause better than the smallest does.
        const std::string reason =
            words::joined({shown.verdict->finding, diagnosis(result.causes, others)}, " ");
        result.reason = QString("Step %1: %2").arg(shown.verdict->step).arg(reason.c_str());
    }
    result.errors = shown.run.errors;
    result.started = shown.run.ending != ProgramRun::Ending::NotStarted;
    return result;
}

QByteArray gradesJson(const std::vector<Grade>& grades) {
    const auto orNull = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : QJsonValue(text);
    };
    QJsonArray list;
    for (const Grade& each : grades) {
        list.append(
            QJsonObject{{"file", each.file},
                        {"passed", each.passed()},
                        {"maps_passed", qint64(each.mapsPassed)},
                        {"maps", qint64(each.maps)},
                        {"cause", orNull(each.cause ? causeNames.of(*each.cause).c_str() : "")},
                        {"causes", QJsonArray::fromStringList(namesOf(each.causes))},
                        {"reason", orNull(each.reason)},
                        {"errors", orNull(each.errors)},
                        {"map", orNull(each.map ? toTextGrid(*each.map) : "")}});
    }
    return QJsonDocument(list).toJson();
}

QByteArray gradesCsv(const std::vector<Grade>& grades) {
    QString csv = "file,passed,maps_passed,maps,cause,causes,reason,errors,map\n";
    for (const Grade& each : grades) {
        const QStringList row{csvText(each.file),
                              each.passed() ? "true" : "false",
                              QString::number(each.mapsPassed),
                              QString::number(each.maps),
                              each.cause ? causeNames.of(*each.cause).c_str() : "",
                              namesOf(each.causes).join(' '),
                              csvText(each.reason),
                              csvText(lastLines(each.errors)),
                              csvText(each.map ? toTextGrid(*each.map) : "")};
        csv += row.join(',') + '\n';
    }
    return csv.toUtf8();
}

} // namespace pathlight
