#include "core/io/student_program.h"

#include "core/io/files.h"
#include "core/io/process_group.h"
#include "core/query/deadline.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>

namespace pathlight {
namespace {

using Ending = ProgramRun::Ending;

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 leastOutputLimit = 16 * megabyte;
constexpr qint64 outputPerCell = 200;
constexpr qint64 memoryLimit = 2000 * megabyte;
constexpr qsizetype errorsKept = 4000;

// Collects what it prints, until it ends or must be ended.
ProgramRun watch(QProcess& process, double seconds, qint64 outputLimit,
                 const std::stop_token& stop) {
    const ProcessGroup group(process.processId());
    const Deadline deadline(seconds);
    ProgramRun run;
    const auto fail = [&](Ending ending, const QString& failure) {
        run.ending = ending;
        run.failure = "The program " + failure + '.';
    };
    QByteArray errors;
    qint64 errorBytes = 0;
    for (bool running = true; running && run.ending == Ending::Finished;) {
        process.waitForFinished(10);
        running = process.state() == QProcess::Running;
        run.output += process.readAllStandardOutput();
        const QByteArray more = process.readAllStandardError();
        errorBytes += more.size();
        errors = (errors + more).right(errorsKept);

        if (stop.stop_requested()) {
            fail(Ending::Stopped, "was stopped");
        } else if (run.output.size() + errorBytes > outputLimit) {
            fail(Ending::OverLimit,
                 QString("printed more than the limit of %1 MB").arg(outputLimit / megabyte));
        } else if (running && deadline.passed()) {
            fail(Ending::OverLimit, QString("did not end within the limit of %1 s").arg(seconds));
        } else if (running && group.leadersBytes() > memoryLimit) {
            fail(
                Ending::OverLimit,
                QString("took more than the limit of %1 MB of memory").arg(memoryLimit / megabyte));
        } else if (!running && process.exitStatus() == QProcess::CrashExit) {
            fail(Ending::Crashed, "crashed");
        } else if (!running && process.exitCode() != 0) {
            fail(Ending::Crashed, QString("ended with exit code %1").arg(process.exitCode()));
        }
    }
    run.errors = printable(QString::fromUtf8(errors)).trimmed();
    return run;
}

} // namespace

QStringList commandWords(const QString& command, const QString& file) {
    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty()) {
        throw InputError("the program's command is empty");
    }
    if (file.isEmpty() && command.contains("{}")) {
        refuse(excerpt(command), "no file is given to take the place of {}");
    }
    // A bare name would be looked for among the system's programs, or be taken for an option.
    if (words.front() == "{}" && QDir::isRelativePath(file)) {
        words.front() = "./{}";
    }
    return words.replaceInStrings("{}", file.startsWith('-') ? "./" + file : file);
}

ProgramRun runStudentProgram(const StudentProgram& program, const QByteArray& input,
                             const std::stop_token& stop) {
    QProcess process;
    process.setWorkingDirectory(program.folder);
    ProcessGroup::prepare(process);
    process.start(program.words.front(), program.words.mid(1));
    if (!process.waitForStarted(-1)) {
        return {Ending::NotStarted,
                excerpt(program.words.front()) +
                    " cannot be started: there is no such program, or it may not be run."};
    }
    process.write(input);
    process.closeWriteChannel();
    ProgramRun run = watch(process, program.seconds,
                           std::max(leastOutputLimit, input.size() * outputPerCell), stop);
    process.kill(); // where there are no groups, nothing else has
    process.waitForFinished();
    return run;
}

QString printable(QString text) {
    static const QRegularExpression control(R"(\e\[[\d;]*m|[^\P{Cc}\t\n])"); // colours go whole
    return text.remove(control);
}

QString lastLines(const QString& errors) {
    // A line that only points into the one above needs a font of fixed width.
    static const QRegularExpression hasWords(R"([^\s^~])");
    QStringList lines = errors.split('\n').filter(hasWords);
    lines = lines.last(std::min<qsizetype>(lines.size(), 5));
    for (QString& line : lines) {
        line.truncate(200);
    }
    return lines.join('\n');
}

} // namespace pathlight
