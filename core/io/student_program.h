// Runs a student's command: with no shell, within limits, and on Unix never outlived by its
// children. That guards against accidents. It is no sandbox.
#pragma once

#include <QStringList>

#include <stop_token>

namespace pathlight {

constexpr double usualProgramSeconds = 10;

struct StudentProgram {
    QStringList words;                    // the executable, then its arguments
    double seconds = usualProgramSeconds; // for each run
    QString folder = {};                  // to run in, if not the present one
};

// Splits a command at its spaces, except inside double quotes, and puts the file in the place of
// each {}. Throws InputError for an empty command, and for a {} with no file.
QStringList commandWords(const QString& command, const QString& file = {});

struct ProgramRun {
    enum class Ending : std::uint8_t {
        Finished,
        NotStarted,
        Crashed,   // by a signal, or with an exit code that tells of an error
        OverLimit, // of time, output or memory
        Stopped,   // as the caller asked
    };
    Ending ending = Ending::Finished;
    QString failure; // a sentence, unless it finished
    QByteArray output;
    QString errors; // the end of its standard error, fit to show
};

// Waits for the program, on any thread.
ProgramRun runStudentProgram(const StudentProgram& program, const QByteArray& input,
                             const std::stop_token& stop = {});

// Without control characters, which a terminal would obey, except for tabs and line ends.
QString printable(QString text);
// Enough of the end of an error output to hold the message and its place.
QString lastLines(const QString& errors);

} // namespace pathlight
