#include "app/command.h"
#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/formats.h"
#include "core/map/changes.h"
#include "core/query/words.h"

#include <algorithm>

namespace pathlight {
namespace {

constexpr int usualQueries = 1000;
constexpr int mostQueries = 10'000'000;
constexpr std::size_t missesShown = 10; // for each algorithm

BenchSettings showing(ProgressLine& progress, bool costsOnly = false) {
    return {.costsOnly = costsOnly, .onProgress = [&progress](std::size_t done, std::size_t total) {
                progress.show(done, total);
            }};
}

// It is the only operand, and no option for reading a map applies to it.
Scenario changingScenario(const Arguments& arguments) {
    const QString path = arguments.operand(0);
    if (arguments.operands().size() > 1) {
        refuse(path, "this is a changing scenario, which brings its own map; give it alone");
    }
    for (const QCommandLineOption& option : readingOptions()) {
        if (const QString name = option.names().constLast(); arguments.has(name)) {
            refuse("--" + name, "this option is for a map, and cannot go with a changing scenario");
        }
    }
    return readChangingScenario(path);
}

std::vector<Query> queriesFrom(const Arguments& arguments, const Scenario& scenario,
                               const Options& options) {
    const Body body(options);
    const Grid& grid = scenario.grid;
    const std::optional<int> count = arguments.whole("queries", 1, mostQueries);
    if (arguments.operands().size() == 1 && scenario.queries.empty()) {
        const std::uint64_t seed = arguments.seed().value_or(1);
        ProgressLine progress("making queries");
        return checkAt(arguments.operand(0), [&] {
            const Grid ground = body.groundOf(grid);
            if (!body.isSmall() &&
                ground.changedTiles(Grid(grid.width(), grid.height(), wall)).empty()) {
                throw InputError(
                    words::fill("an agent of %1 fits nowhere on this map", {body.name()}));
            }
            return randomQueries(ground, options.moves, count.value_or(usualQueries), seed,
                                 showing(progress));
        });
    }
    if (arguments.has("seed")) {
        refuse("--seed", "this option is for random queries, and cannot go with a scenario");
    }
    if (!body.isSmall()) {
        refuse(
            body.size() > 1 ? "--size" : "--radius",
            "a scenario's costs are for an agent of one cell; without a scenario, the queries are made for this agent");
    }
    const std::vector<Query> rows =
        scenario.queries.empty() ? readScenario(arguments.operand(1), &grid) : scenario.queries;
    return count ? sampled(rows, *count) : rows;
}

void printMisses(const BenchRow& row, const QString& scenario) {
    const QString name = row.options.algorithm.c_str();
    for (const Miss& miss : std::span(row.wrong).first(std::min(missesShown, row.wrong.size()))) {
        const QString place = miss.query.line > 0 ? lineOf(scenario, miss.query.line) + ": " : "";
        printMessage(place + name + ": " + describe(miss, row.options).c_str() + '\n');
    }
    if (row.wrong.size() > missesShown) {
        printMessage(
            QString("%1: and %2 more; in all, %3 have an endpoint on a wall or off the map\n")
                .arg(name)
                .arg(row.wrong.size() - missesShown)
                .arg(std::ranges::count_if(row.wrong, &Miss::blocked)));
    }
}

QString plainTable(const std::vector<BenchRow>& rows) {
    std::vector<QStringList> lines{{"algorithm", "promise", "queries", "wrong", "mean gap",
                                    "expanded", "mean", "median", "99th", "prepare"}};
    const bool anyAngle = std::ranges::any_of(
        rows, [](const BenchRow& row) { return row.meanAnyAngleGap.has_value(); });
    if (anyAngle) {
        lines.back().insert(5, "any-angle gap");
    }
    const bool changes = rows.front().updates > 0;
    if (changes) {
        lines.back() << "update";
    }
    for (const BenchRow& row : rows) {
        lines.push_back({row.options.algorithm.c_str(),
                         promiseNames.of(promiseOf(row.options)).c_str(),
                         QString::number(row.queries), QString::number(row.wrong.size()),
                         gapText(row.meanGap), QString::number(row.meanExpanded, 'f', 0)});
        if (anyAngle) {
            lines.back().insert(5, gapText(row.meanAnyAngleGap));
        }
        for (const double micros :
             {row.meanMicros, row.medianMicros, row.p99Micros, row.prepareMicros}) {
            lines.back() << (row.meanMicros > 0 ? timeText(micros / 1e6) : "-");
        }
        if (changes) {
            lines.back() << (row.meanMicros > 0 ? timeText(row.updateMicros / 1e6) : "-");
        }
    }
    return table(lines, 2);
}

Exit run(const Arguments& arguments) {
    const bool changes = isChangingScenario(arguments.operand(0));
    const Project project = changes ? Project() : projectFrom(arguments);
    Scenario scenario =
        changes ? changingScenario(arguments) : Scenario{afterChanges(project.map).grid, {}};
    Options defaults = defaultsOf(project);
    if (findAlgorithm(defaults.algorithm).visitsStations) {
        defaults.algorithm = defaultAlgorithm({}); // a query has no stations
    }
    const std::vector<Options> runs = optionsListFrom(arguments, defaults, project.map);
    scenario.queries = queriesFrom(arguments, scenario, runs.front());

    std::vector<BenchRow> rows;
    for (const Options& options : runs) {
        ProgressLine progress(options.algorithm.c_str());
        rows.push_back(*bench(scenario, options, showing(progress, arguments.has("costs-only"))));
    }
    for (const BenchRow& row : rows) {
        printMisses(row, arguments.operands().constLast());
    }
    print(arguments.has("json") ? QString(benchJson(rows)) : plainTable(rows));
    const auto isRight = [](const BenchRow& row) { return row.wrong.empty(); };
    return std::ranges::all_of(rows, isRight) ? Exit::Done : Exit::No;
}

} // namespace

Command benchCommand() {
    const QList<QCommandLineOption> own{
        {"queries",
         "How many random queries to make (default 1000), or how many of the scenario's rows to "
         "take, evenly spread (default all).",
         "N"},
        {"seed", "Picks the random queries (default 1).", "N"},
        {"costs-only", "Check the costs on every core, and time nothing."},
        jsonOption()};
    return {.name = "bench",
            .operands = {"MAP", "[SCEN]"},
            .summary = "Check and time algorithms over many queries.",
            .options = paneOptions() + readingOptions() + own,
            .run = run,
            .notes = "SCEN is a Moving AI scenario. Without one, the queries are random and their\n"
                     "costs come from dijkstra. --algorithm takes a list (default astar).\n"
                     "A changing scenario goes in the place of MAP, and its updates are timed.\n"
                     "A project's first pane replaces the defaults, but never with a route.\n"
                     "A row is wrong when the answer breaks the algorithm's own promise.\n\n" +
                     algorithmNotes()};
}

} // namespace pathlight
