#include "core/io/grade.h"
#include "app/check_options.h"
#include "app/command.h"
#include "app/output.h"
#include "app/program_options.h"
#include "app/search_options.h"
#include "core/engine/parallel.h"
#include "core/io/formats.h"
#include "core/study/exam.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <mutex>

namespace pathlight {
namespace {

QString headline(const Grade& grade) {
    return printable(grade.file).simplified() +
           (grade.passed() ? QString(": passed all %1 maps\n").arg(grade.maps)
                           : QString(": failed; it passed %1 of %2 maps\n")
                                 .arg(grade.mapsPassed)
                                 .arg(grade.maps));
}

QString indented(QString text, int spaces) {
    const QString indent(spaces, ' ');
    return indent + text.replace('\n', '\n' + indent) + '\n';
}

QString report(const Grade& grade) {
    QString text = headline(grade);
    if (grade.passed()) {
        return text;
    }
    for (const Cause cause : grade.causes) {
        text += QString("  %1: %2 (%3).\n")
                    .arg(grade.cause ? "Cause" : "One of several causes that fit", describe(cause),
                         causeNames.of(cause).c_str());
    }
    text += "  The smallest map found that it fails on:\n" +
            indented(toTextGrid(*grade.map).trimmed(), 4) + indented(grade.reason, 2);
    return grade.errors.isEmpty()
               ? text
               : text + "  Its error output ends:\n" + indented(lastLines(grade.errors), 4);
}

Grade gradeOne(const Arguments& arguments, const std::vector<Submission>& exam) {
    ProgressLine progress("Grading");
    std::mutex mutex;
    std::size_t done = 0;
    Grade result =
        grade(programFrom(arguments, exam.front().options), exam, QThread::idealThreadCount(), [&] {
            const std::scoped_lock lock(mutex);
            progress.show(++done, exam.size());
        });
    if (!result.started) {
        refuse("--program", result.reason);
    }
    result.file = arguments.text("program");
    return result;
}

std::vector<Grade> gradeClass(const Arguments& arguments, const std::vector<Submission>& exam) {
    const QStringList files = arguments.operands();
    if (!arguments.text("program").contains("{}")) {
        refuse("--program", "write {} where each file goes, as in \"python3 {}\"");
    }
    for (const QString& file : files) {
        if (!QFile::exists(file)) {
            refuse(file, "there is no such file");
        }
    }
    const bool sharesExecutable = !commandWords(arguments.text("program"), "{}")[0].contains("{}");
    const std::size_t count = files.size();
    const std::size_t cores = QThread::idealThreadCount();
    std::vector<Grade> grades(count);
    std::atomic<int> done = 0;
    const auto work = [&](std::size_t index) {
        const QString& file = files[qsizetype(index)];
        Grade& result = grades[index];
        result = grade(programFrom(arguments, exam.front().options, file), exam,
                       std::max<std::size_t>(cores / count, 1), [] {});
        if (!result.started && sharesExecutable) {
            refuse("--program", result.reason);
        }
        result.file = file;
        printMessage(QString("[%1/%2] ").arg(++done).arg(count) + headline(result));
    };
    inParallel(count, std::min(cores, count), work, [&] { return work; });
    return grades;
}

// As projects, which open with the rules that were graded. The row's number keeps them apart.
void writeMaps(const QDir& folder, const std::vector<Grade>& grades, const Options& options) {
    static const QRegularExpression unsafe(R"([^\pL\pN_]+)");
    for (std::size_t row = 0; row < grades.size(); ++row) {
        if (const Grade& each = grades[row]; each.map) {
            const QString name = QString::number(row + 1) + '-' + each.file.right(60);
            writeMap(folder.filePath(QString(name).replace(unsafe, "-") + ".pathlight"),
                     {*each.map, {options}});
        }
    }
}

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("json", "csv");
    const Submission task = taskFrom(arguments, optionsFrom(arguments));
    const std::vector<Submission> exam = makeExam(task, arguments.seed().value_or(1));
    if (arguments.has("maps") && !QDir().mkpath(arguments.text("maps"))) {
        refuse(arguments.text("maps"), "this folder cannot be made");
    }
    const std::vector<Grade> grades = arguments.operands().isEmpty()
                                          ? std::vector{gradeOne(arguments, exam)}
                                          : gradeClass(arguments, exam);
    if (arguments.has("json")) {
        print(gradesJson(grades));
    } else if (arguments.has("csv")) {
        print(gradesCsv(grades));
    } else {
        for (const Grade& each : grades) {
            print(report(each));
        }
    }
    if (arguments.has("maps")) {
        writeMaps(arguments.text("maps"), grades, task.options);
    }
    return std::ranges::all_of(grades, &Grade::passed) ? Exit::Done : Exit::No;
}

} // namespace

Command gradeCommand() {
    const QList<QCommandLineOption> own{
        programOption(),
        {"seed", "Another seed gives other maps (default 1).", "N"},
        {"maps", "Save each failure's map there, as a project.", "FOLDER"},
        jsonOption(),
        {"csv", "Print the result as CSV."},
        diagonalCostOption()};
    return {.name = "grade",
            .operands = {"[FILE...]"},
            .summary = "Run students' programs on many maps, and say why any fails.",
            .options = own + judgedOptions(algorithmOptions(), {setting::landmarks.name}),
            .run = run,
            .notes =
                "Each FILE takes the place of {} in the command, as in --program \"python3 {}\".\n"
                "This is no sandbox: a program can do whatever you can.\n"};
}

} // namespace pathlight
