// A command of the program. Each has a file of its own and a row in the table in main.cpp.
#pragma once

#include "app/arguments.h"

namespace pathlight {

enum class Exit : std::uint8_t {
    Done = 0,
    No = 1,       // the answer is no: no path, wrong rows, a faulty trace
    BadInput = 2, // what any InputError becomes
    Stopped = 3,  // a limit came before any answer
};

struct Command {
    QString name;
    QStringList operands; // such as "MAP"; one in brackets may be left out, and with ... repeated
    QString summary;
    QList<QCommandLineOption> options;
    Exit (*run)(const Arguments&);
    QString notes;       // ends its --help
    bool paints = false; // needs fonts, and so a QGuiApplication, but still no display
};

Command solveCommand();
Command compareCommand();
Command benchCommand();
Command generateCommand();
Command convertCommand();
Command renderCommand();
Command checkCommand();
Command gradeCommand();
Command assignmentCommand();
Command counterexampleCommand();
Command worksheetCommand();

} // namespace pathlight
