// Grades a student's program on an exam's maps.
#pragma once

#include "core/io/trial.h"

namespace pathlight {

struct Grade {
    QString file;
    std::size_t mapsPassed = 0;
    std::size_t maps = 0;

    // The rest is for a program that failed.
    std::optional<Map> map = {};     // the smallest that it was found to fail on
    QString reason = {};             // what goes wrong there
    QString errors = {};             // its error output there
    std::vector<Cause> causes = {};  // each that accounts for every map that it got wrong
    std::optional<Cause> cause = {}; // the one that does, if nothing else does
    bool started = true;

    [[nodiscard]] bool passed() const { return !map; }
};

// Runs the program on each task, so many at once, until one takes it over a limit. `onTask` is
// called after each, on any thread.
Grade grade(const StudentProgram& program, const std::vector<Submission>& tasks,
            std::size_t threads, const std::function<void()>& onTask);

QByteArray gradesJson(const std::vector<Grade>& grades);
QByteArray gradesCsv(const std::vector<Grade>& grades);

} // namespace pathlight
