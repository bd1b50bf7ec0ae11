#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/formats.h"
#include "core/io/overwrite.h"
#include "core/map/changes.h"
#include "core/trace/recording.h"

namespace pathlight {
namespace {

Result solveAndTrace(const Map& map, const Options& options, const Arguments& arguments) {
    if (findAlgorithm(options.algorithm).visitsStations) {
        refuse("--trace", "a route algorithm cannot use this option");
    }
    if (findAlgorithm(options.algorithm).walks) {
        refuse("--trace", "a trace file holds one search, so a walk cannot use this option");
    }
    checkSparesMap(arguments.text("trace"), arguments.operand(0));
    const Recording recording = checkAt(arguments.operand(0), [&] { return record(map, options); });
    ProgressLine progress("writing the trace");
    writePosthoc(arguments.text("trace"), recording.trace, recording.result, {},
                 [&](std::size_t done, std::size_t total) { progress.show(done, total); });
    return recording.result;
}

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("csv", "json");
    const Project project = problemFrom(arguments);
    const Map& map = project.map;
    const Options options = optionsFrom(arguments, defaultsOf(project));
    const Result result = arguments.has("trace")
                              ? solveAndTrace(map, options, arguments)
                              : checkAt(arguments.operand(0), [&] { return solve(map, options); });

    if (arguments.has("json")) {
        print(resultJson(options, result));
    } else if (arguments.has("csv")) {
        print(pathCsv(result, gridAfter(map.grid, map.markers)));
    } else {
        print(report(options, result));
    }
    return exitFor(result.status);
}

} // namespace

Command solveCommand() {
    const QList<QCommandLineOption> own{
        jsonOption(),
        {"csv", "Print the path as CSV."},
        {"trace", "Save every step for Posthoc, which wants a name that ends in .trace.json.",
         "FILE"}};
    return {.name = "solve",
            .operands = {"MAP"},
            .summary = "Find a path, or a route through stations.",
            .options = searchOptions() + own,
            .run = run,
            .notes = "The usual algorithm is astar, or visit-all when there are stations.\n"
                     "A project's first pane replaces the defaults.\n\n" +
                     algorithmNotes()};
}

} // namespace pathlight
