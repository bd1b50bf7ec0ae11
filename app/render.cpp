#include "app/command.h"
#include "app/map_options.h"
#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/files.h"
#include "core/io/overwrite.h"
#include "ui/document/document.h"
#include "ui/export/pictures.h"
#include "ui/text/figures.h"

namespace pathlight {
namespace {

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    checkPictureName(path);
    checkSparesMap(path, arguments.operand(0));
    const Project project = problemFrom(arguments);
    Film film{.map = project.map,
              .difference = arguments.has("difference"),
              .look = arguments.choice("theme", lookNames).value_or(Look::Light),
              .width = arguments.whole("width", 200, 8000),
              .step = arguments.whole("step", 0)};
    const std::vector<Options> panes = optionsListFrom(arguments, defaultsOf(project));
    if (panes.size() > maxPanes) {
        refuse("--algorithm", "a picture has at most 4 panes");
    }
    if (film.difference && panes.size() != 2) {
        refuse("--difference", "it needs two algorithms, as in --algorithm astar,dijkstra");
    }
    if (film.step && path.endsWith(".gif", Qt::CaseInsensitive)) {
        refuse("--step", "a GIF shows the whole run");
    }

    const auto terrain = std::make_shared<SharedTerrain>(film.map.grid);
    const auto budget = std::make_shared<TraceBudget>();
    for (const Options& options : panes) {
        const Run::Output run = checkAt(arguments.operand(0), [&] {
            return runToEnd({terrain, film.map.markers, options, budget});
        });
        film.takes.push_back(
            {QString::fromStdString(optionsTitle(options)), run.trace->narrator(), run, {}});
    }
    ProgressLine progress("drawing");
    exportPicture(path, film, {},
                  [&](std::size_t done, std::size_t total) { progress.show(done, total); });

    const Film::Take& best = *std::ranges::min_element(
        film.takes, {}, [](const Film::Take& take) { return take.run.result->status; });
    if (!best.run.result->found()) {
        printMessage(QString("pathlight: ") + claimOf(best.run.trace->options(), *best.run.result) +
                     "; the picture shows the search\n");
    }
    return exitFor(best.run.result->status);
}

} // namespace

Command renderCommand() {
    const QList<QCommandLineOption> own{
        outputOption("The picture to write: .png, .svg or .gif."),
        {"step", "Draw this step, and not the last.", "N"},
        {"difference", "With two algorithms, draw the cells that only one expanded."},
        {"theme", QString::fromStdString("One of " + lookNames.list() + "."), "NAME"},
        {"width", "The most pixels across.", "N"}};
    return {.name = "render",
            .operands = {"MAP"},
            .summary = "Draw a search as a picture or an animation.",
            .options = searchOptions() + own,
            .run = run,
            .notes = "--algorithm A,B,... draws up to four side by side.\n"
                     "A project's first pane replaces the defaults.\n\n" +
                     algorithmNotes(),
            .paints = true};
}

} // namespace pathlight
