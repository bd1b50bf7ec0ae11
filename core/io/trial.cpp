#include "core/io/trial.h"

#include "core/io/cells.h"
#include "core/io/expansions.h"
#include "core/io/text_grid.h"

#include <cmath>

namespace pathlight {

void checkFitsProgram(const Map& map) {
    const auto cannotHold = [](const std::string& what) {
        throw InputError("a program gets the map as a text grid, which cannot hold " + what);
    };
    const std::vector<Point>& starts = map.markers.starts;
    const std::vector<Point>& ends = map.markers.ends;
    const std::vector<Point>& stations = map.markers.stations;
    if (!stations.empty()) {
        throw InputError("a program cannot be checked on a map with stations; remove them");
    }
    for (const Point end : ends) {
        if (std::ranges::count(starts, end) > 0) {
            cannotHold("both a start and an end at " + toString(end));
        }
        if (map.grid.costAt(end) != 1) {
            cannotHold("the weight under the end at " + toString(end));
        }
    }
    for (int y = 0; y < map.grid.height(); ++y) {
        for (const Weight weight : map.grid.row(y)) {
            const double cost = map.grid.unit().toCost(weight);
            if (cost > heaviestDigit || cost != std::floor(cost)) {
                cannotHold(
                    std::string(cost > heaviestDigit ? "a weight above 9" : "a decimal weight") +
                    ", such as the " + cellCostText(cost) + " in row " + std::to_string(y));
            }
        }
    }
}

Trial tryProgram(const StudentProgram& program, Submission task, const std::stop_token& stop) {
    checkFitsProgram(task.map);
    for (const Point start : task.map.markers.starts) {
        task.map.grid.set(start, 1); // as the program sees it; no path pays for its start
    }
    task.map.grid.reweigh();
    ProgramRun run = runStudentProgram(program, toTextGrid(task.map).toLatin1(), stop);
    Trial trial{std::move(run), std::move(task)};
    if (trial.run.ending != ProgramRun::Ending::Finished) {
        trial.failure = trial.run.failure;
        return trial;
    }
    try {
        trial.submission.printed = parsePrintout(trial.run.output, "output", trial.submission.map);
    } catch (const InputError& error) {
        trial.failure = "What the program printed cannot be read: " + printable(error.what()) + '.';
        return trial;
    }
    trial.verdict = check(trial.submission, Deadline(noTimeLimit, stop));
    if (!trial.verdict) {
        trial.failure = "The check was stopped.";
    }
    return trial;
}

} // namespace pathlight
