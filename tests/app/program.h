// Runs the real program, with no display.
#pragma once

#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace pathlight::test {

struct Run {
    int exit = -1; // stays so after a crash or a hang
    QString out;
    QString err;

    [[nodiscard]] QJsonObject object() const {
        return QJsonDocument::fromJson(out.toUtf8()).object();
    }
    [[nodiscard]] QJsonArray list() const { return QJsonDocument::fromJson(out.toUtf8()).array(); }
};

// `line` is split at spaces outside double quotes, and files are looked for in the folder.
inline Run runProgramIn(QProcess& process, const Scratch& folder, const QString& line,
                        const QByteArray& input = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(PATHLIGHT_EXECUTABLE, QProcess::splitCommand(line));
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Run runProgram(const Scratch& folder, const QString& line, const QByteArray& input = {}) {
    QProcess process;
    return runProgramIn(process, folder, line, input);
}

} // namespace pathlight::test
