#include "app/command.h"
#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/formats.h"
#include "core/map/changes.h"
#include "core/query/words.h"
#include "core/study/choice.h"
#include "core/study/compare.h"

#include <algorithm>

namespace pathlight {
namespace {

constexpr int usualQueries = 1000;
constexpr int mostQueries = 10'000'000;
constexpr std::size_t missesShown = 10; // for each algorithm

BenchSettings showing(ProgressLine& progress, bool costsOnly = false) {
    return {.costsOnly = costsOnly, .onProgress = progress.callback()};
}

// It is the only operand, and no option for reading a map applies to it.
Scenario changingScenario(const Arguments& arguments) {
    const QString path = arguments.operand(0);
    if (arguments.operands().size() > 1) {
        refuse(path, "this is a changing scenario, which brings its own map; give it alone");
    }
    arguments.refuseAny(readingOptions(),
                        "this option is for a map, and cannot go with a changing scenario");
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

QString nameOf(const Options& options) {
    const bool hasLandmarks = applies(setting::landmarks, options);
    return QString::fromStdString(options.algorithm) + (hasLandmarks ? "+landmarks" : "");
}

void printMisses(const BenchRow& row, const QString& scenario) {
    const QString name = nameOf(row.options);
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

// A column that says nothing of any row is left out.
QString plainTable(const std::vector<BenchRow>& rows) {
    std::vector<QStringList> lines(rows.size() + 1);
    const auto add = [&](const char* heading, const std::function<QString(const BenchRow&)>& of) {
        lines.front() << heading;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QString text = of(rows[i]);
            lines[i + 1] << (text.isEmpty() ? "-" : text);
        }
    };
    const auto addTime = [&](const char* heading, double BenchRow::*micros) {
        add(heading, [&](const BenchRow& row) {
            return row.meanMicros > 0 ? timeText(row.*micros / 1e6) : QString();
        });
    };
    add("algorithm", [](const BenchRow& row) { return nameOf(row.options); });
    add("promise", [](const BenchRow& row) {
        return QString::fromStdString(promiseNames.of(promiseOf(row.options)));
    });
    add("queries", [](const BenchRow& row) { return QString::number(row.queries); });
    add("wrong", [](const BenchRow& row) { return QString::number(row.wrong.size()); });
    add("mean gap", [](const BenchRow& row) { return gapText(row.meanGap); });
    if (std::ranges::any_of(rows, [](const BenchRow& row) { return bool(row.meanAnyAngleGap); })) {
        add("any-angle gap", [](const BenchRow& row) { return gapText(row.meanAnyAngleGap); });
    }
    add("expanded", [](const BenchRow& row) { return QString::number(row.meanExpanded, 'f', 0); });
    addTime("mean", &BenchRow::meanMicros);
    addTime("median", &BenchRow::medianMicros);
    addTime("99th", &BenchRow::p99Micros);
    addTime("prepare", &BenchRow::prepareMicros);
    add("memory", [](const BenchRow& row) {
        return QString::fromStdString(row.prepareBytes > 0 ? words::memory(row.prepareBytes) : "");
    });
    if (rows.front().updates > 0) {
        addTime("update", &BenchRow::updateMicros);
    }
    if (std::ranges::any_of(rows,
                            [](const BenchRow& row) { return row.payoff > Payoff::Baseline; })) {
        add("gap", [](const BenchRow& row) { return QString::fromStdString(gapShareText(row)); });
        add("pays after",
            [](const BenchRow& row) { return QString::fromStdString(payoffText(row)); });
    }
    const std::string advice = rows.size() < 2 ? "" : adviceOn(rows, [](const Options& options) {
        return nameOf(options).toStdString();
    });
    return table(lines, 2) +
           (advice.empty() ? QString() : '\n' + QString::fromStdString(advice) + '\n');
}

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("csv", "json");
    arguments.excludeEachOther("all", "algorithm");
    const bool changes = isChangingScenario(arguments.operand(0));
    const Project project = changes ? Project() : projectFrom(arguments);
    Scenario scenario =
        changes ? changingScenario(arguments) : Scenario{afterChanges(project.map).grid, {}};
    Options defaults = defaultsOf(project);
    if (findAlgorithm(defaults.algorithm).visitsStations) {
        defaults.algorithm = defaultAlgorithm({}); // a query has no stations
    }
    QStringList names;
    if (arguments.has("all")) {
        for (const Options& options : contenders({}, {})) {
            names << options.algorithm.c_str();
        }
    }
    std::vector<Options> runs = optionsListFrom(arguments, defaults, project.map, names);
    if (arguments.has("all")) {
        runs = shortlist(std::move(runs));
    }
    scenario.queries = queriesFrom(arguments, scenario, runs.front());

    std::vector<BenchRow> rows;
    for (const Options& options : runs) {
        try {
            ProgressLine progress(nameOf(options));
            rows.push_back(
                *bench(scenario, options, showing(progress, arguments.has("costs-only"))));
        } catch (const Refusal& refusal) {
            if (!arguments.has("all")) {
                throw;
            }
            printMessage("left out " + nameOf(options) + ": " + refusal.what() + '\n');
        }
    }
    addPayoffs(rows);
    for (const BenchRow& row : rows) {
        printMisses(row, arguments.operands().constLast());
        if (!row.fallback.empty()) {
            printMessage(nameOf(row.options) + " fell back to " + QString::fromUtf8(row.fallback) +
                         ", as its tables would be too large\n");
        }
    }
    print(arguments.has("json")  ? QString(benchJson(rows))
          : arguments.has("csv") ? QString(benchCsv(rows))
                                 : plainTable(rows));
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
        {"all", "Run every search that suits the map, and say when each pays for itself."},
        {"csv", "Print the table as CSV."},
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
