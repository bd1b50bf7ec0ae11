#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/formats.h"
#include "core/search/solver.h"

namespace pathlight {
namespace {

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("csv", "json");
    const Map map = mapFrom(arguments);
    const Options options = optionsFrom(arguments, map.markers);
    const Result result = checkAt(arguments.operand(0), [&] { return solve(map, options); });

    if (arguments.has("json")) {
        print(resultJson(options, result));
    } else if (arguments.has("csv")) {
        print(pathCsv(result, map.grid));
    } else {
        print(report(options, result));
    }
    return exitFor(result.status);
}

} // namespace

Command solveCommand() {
    return {.name = "solve",
            .operands = {"MAP"},
            .summary = "Find a path, or a route through stations.",
            .options = searchOptions()
                       << jsonOption() << QCommandLineOption("csv", "Print the path as CSV."),
            .run = run,
            .notes = "The usual algorithm is astar, or visit-all when there are stations.\n\n" +
                     algorithmNotes()};
}

} // namespace pathlight
