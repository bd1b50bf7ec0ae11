// One run of a student's program on one map, and what the check makes of it.
#pragma once

#include "core/io/student_program.h"
#include "core/study/check.h"

namespace pathlight {

struct Trial {
    ProgramRun run;
    Submission submission;
    std::optional<Verdict> verdict; // if it finished, and what it printed could be read
    QString failure;                // why there is no verdict, as a sentence

    [[nodiscard]] bool passed() const { return verdict && verdict->valid(); }
};

// Throws InputError for a map that a program cannot be given as it is.
void checkFitsProgram(const Map& map);

// `task` is a submission with nothing printed yet. Throws InputError if the task is at fault, and
// never for what the program does.
Trial tryProgram(const StudentProgram& program, Submission task, const std::stop_token& stop = {});

} // namespace pathlight
