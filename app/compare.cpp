#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/formats.h"
#include "core/query/words.h"

#include <algorithm>

namespace pathlight {
namespace {

QString plainTable(const std::vector<CompareRow>& rows, bool withStations) {
    std::vector<QStringList> lines{{"algorithm", "result", "cost", "gap", "steps", "expanded",
                                    "scanned", "largest open", "time", "prepare", "tables"}};
    const bool anyAngle = std::ranges::any_of(
        rows, [](const CompareRow& row) { return row.anyAngleGap.has_value(); });
    if (anyAngle) {
        lines.back().insert(4, "any-angle gap");
    }
    if (withStations) {
        lines.back().insert(2, "stations");
    }
    const bool withReplans =
        std::ranges::any_of(rows, [](const CompareRow& row) { return bool(row.result.walk); });
    if (withReplans) {
        lines.back().insert(5, "replans");
    }
    for (const CompareRow& row : rows) {
        const Result& result = row.result;
        lines.push_back({row.options.algorithm.c_str(), claimOf(row.options, result),
                         !result.path.empty() ? costText(result.cost) : "-", gapText(row.gap),
                         !result.path.empty() ? QString::number(result.steps()) : "-",
                         QString::number(result.expanded), QString::number(result.scanned),
                         QString::number(result.largestOpen), timeText(result.seconds)});
        const Preparation& tables = result.preparation;
        lines.back() << (tables.bytes > 0 ? timeText(tables.seconds) : "-")
                     << (tables.bytes > 0 ? words::memory(tables.bytes).c_str() : "-");
        if (anyAngle) {
            lines.back().insert(4, gapText(row.anyAngleGap));
        }
        if (withStations) {
            lines.back().insert(2, QString::number(result.stations.size()));
        }
        if (withReplans) {
            lines.back().insert(5, result.walk ? QString::number(result.walk->replans) : "-");
        }
    }
    return table(lines, 2);
}

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("csv", "json");
    const Project project = problemFrom(arguments);
    const Map& map = project.map;
    const bool walks = !map.markers.changes.empty() || arguments.has(setting::sight.name) ||
                       arguments.has(setting::trials.name);
    QStringList usual;
    for (const Options& options :
         contenders(map.markers, walks ? Options{defaultWalker()} : defaultsOf(project))) {
        usual << options.algorithm.c_str();
    }
    const std::vector<Options> runs = optionsListFrom(arguments, defaultsOf(project), map, usual);

    QStringList refusals;
    const std::vector<CompareRow> rows = checkAt(arguments.operand(0), [&] {
        ProgressLine progress("comparing");
        std::size_t done = 0;
        const auto count = [&](const CompareRow&) { progress.show(++done, runs.size()); };
        const auto leaveOut = [&](const Refusal& refusal) {
            if (arguments.has("algorithm")) {
                throw refusal;
            }
            refusals << refusal.what();
        };
        return compare(map, runs, {.onRow = count, .onRefusal = leaveOut});
    });

    if (arguments.has("json")) {
        print(comparisonJson(rows, map));
    } else if (arguments.has("csv")) {
        print(comparisonCsv(rows));
    } else {
        print(plainTable(rows, !map.markers.stations.empty()));
        for (const QString& refusal : refusals) {
            printMessage("left out: " + refusal + '\n');
        }
    }
    // One answer is enough for the table to have answered.
    const auto statusOf = [](const CompareRow& row) { return row.result.status; };
    return exitFor(statusOf(std::ranges::min(rows, {}, statusOf)));
}

} // namespace

Command compareCommand() {
    return {
        .name = "compare",
        .operands = {"MAP"},
        .summary = "Run several algorithms on one map and print a table.",
        .options = searchOptions()
                   << jsonOption() << QCommandLineOption("csv", "Print the table as CSV."),
        .run = run,
        .notes =
            "--algorithm takes a list, such as astar,jps. Without it all that apply run:\n"
            "the routes on a map with stations, the walkers with changes, --sight or --trials,\n"
            "and otherwise the rest.\n"
            "A project's first pane replaces the other defaults.\n\n" +
            algorithmNotes()};
}

} // namespace pathlight
