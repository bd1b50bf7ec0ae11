#include "core/io/student_program.h"

#include "core/io/files.h"
#include "core/query/deadline.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

#include <sys/resource.h>
#include <unistd.h>

namespace pathlight {
namespace {

using Ending = ProgramRun::Ending;

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 leastOutputLimit = 16 * megabyte;
constexpr qint64 outputPerCell = 200;
constexpr qint64 memoryLimit = 2000 * megabyte;
constexpr qsizetype errorsKept = 4000;

// The programs that are running, each of which leads a group of processes. A free place holds 0.
std::array<std::atomic<pid_t>, 1024> leaders;

void dieWithPrograms(int signal) {
    for (const std::atomic<pid_t>& place : leaders) {
        if (const pid_t leader = place) {
            kill(-leader, SIGKILL);
        }
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// Kills a program's whole group when it goes, or when Pathlight is told to end: Ctrl+C does not
// reach a group of its own.
class Group {
public:
    explicit Group(pid_t leader) : leader_(leader) {
        static std::once_flag once;
        std::call_once(once, [] {
            for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
                if (std::signal(signal, dieWithPrograms) == SIG_IGN) {
                    std::signal(signal, SIG_IGN); // as nohup asks
                }
            }
        });
        replace(0, leader_);
    }
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
    ~Group() {
        kill(-leader_, SIGKILL);
        replace(leader_, 0);
    }

private:
    static void replace(pid_t old, pid_t next) {
        for (std::atomic<pid_t>& place : leaders) {
            if (pid_t expected = old; place.compare_exchange_strong(expected, next)) {
                return;
            }
        }
    }

    pid_t leader_;
};

// What it really holds. A limit on addresses would refuse Java and the sanitizers, which reserve
// far more than they use.
qint64 residentBytes(qint64 process) {
    QFile file(QString("/proc/%1/statm").arg(process));
    return file.open(QIODevice::ReadOnly)
               ? file.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE)
               : 0;
}

// Collects what it prints, until it ends or must be ended.
ProgramRun watch(QProcess& process, double seconds, qint64 outputLimit,
                 const std::stop_token& stop) {
    const Group group(pid_t(process.processId()));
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
        } else if (running && residentBytes(process.processId()) > memoryLimit) {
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
    process.setChildProcessModifier([] {
        setsid();
        const rlimit noCoreFile{};
        setrlimit(RLIMIT_CORE, &noCoreFile);
    });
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
