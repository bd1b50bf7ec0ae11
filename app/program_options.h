// Options of the commands that run a student's program.
#pragma once

#include "app/arguments.h"
#include "core/io/student_program.h"
#include "core/query/options.h"

namespace pathlight {

inline QCommandLineOption programOption() {
    return {"program",
            "Your program's command, which is run with no shell. It gets the text grid on standard "
            "input, and has 10 seconds or the --time-limit.",
            "COMMAND"};
}

inline StudentProgram programFrom(const Arguments& arguments, const Options& options,
                                  const QString& file = {}) {
    return {commandWords(arguments.text("program"), file),
            options.timeLimit.value_or(usualProgramSeconds)};
}

} // namespace pathlight
