#include "core/study/counterexample.h"
#include "app/command.h"
#include "app/output.h"
#include "app/search_options.h"
#include "core/io/text_grid.h"

namespace pathlight {
namespace {

QString describe(const Options& options, const Result& result) {
    const QString stations = findAlgorithm(options.algorithm).visitsStations
                                 ? QString(" and %1 of the stations").arg(result.stations.size())
                                 : QString();
    return "a cost of " + costText(result.cost) + stations;
}

Exit run(const Arguments& arguments) {
    const Options options = optionsFrom(arguments);
    const Counterexample example = findCounterexample(options, arguments.seed().value_or(1));
    switch (example.outcome) {
    case Counterexample::Outcome::Found:
        print(toTextGrid(example.map));
        printMessage("On this map these settings give " + describe(options, example.missed) +
                     "; the best has " + describe(options, example.best) + "." +
                     (example.cause.empty() ? "" : " ") + QString::fromStdString(example.cause) +
                     '\n');
        return Exit::Done;
    case Counterexample::Outcome::Impossible:
        printMessage("There is no counterexample: these settings promise the shortest path, or the "
                     "best route, on every map.\n");
        return Exit::No;
    case Counterexample::Outcome::NoneFound:
        printMessage("No counterexample was found among small maps. These settings promise no "
                     "shortest path, so another --seed or a larger map may have one.\n");
        return Exit::No;
    case Counterexample::Outcome::Stopped:
        break;
    }
    printMessage("pathlight: the hunt stopped at the time limit\n");
    return Exit::Stopped;
}

} // namespace

Command counterexampleCommand() {
    QList<QCommandLineOption> options =
        narrowed(algorithmOptions(), [](const Options&) { return true; });
    reword(options, setting::timeLimit.name, "Give up the hunt after this long.");
    return {.name = "counterexample",
            .summary = "Print a small map on which a search misses the shortest path.",
            .options = options << QCommandLineOption(
                           "seed", "Another seed gives another map (default 1).", "N"),
            .run = run,
            .notes = algorithmNotes(false)};
}

} // namespace pathlight
