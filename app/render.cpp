#include "app/command.h"
#include "app/map_options.h"
#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/art.h"
#include "core/io/files.h"
#include "core/io/overwrite.h"
#include "ui/document/document.h"
#include "ui/export/pictures.h"
#include "ui/paint/framing.h"
#include "ui/text/figures.h"

#include <QRegularExpression>

namespace pathlight {
namespace {

// The whole numbers in an option's value, which must have this pattern.
std::vector<int> numbersIn(const Arguments& arguments, const QString& name, const QString& pattern,
                           const QString& wanted) {
    const QRegularExpressionMatch match =
        QRegularExpression(
            QRegularExpression::anchoredPattern(QString(pattern).replace('N', "([0-9]{1,9})")))
            .match(arguments.text(name));
    if (!match.hasMatch()) {
        refuse("--" + name, excerpt(arguments.text(name)) + " is not " + wanted);
    }
    std::vector<int> numbers(match.lastCapturedIndex());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = match.captured(int(i) + 1).toInt();
    }
    return numbers;
}

// With no takes yet.
Film filmFrom(const Arguments& arguments, const Map& map) {
    arguments.excludeEachOther("step", "steps");
    arguments.excludeEachOther("tree", "difference");
    Film film{.map = map,
              .difference = arguments.has("difference"),
              .overlay = arguments.choice("overlay", overlayNames).value_or(Overlay::None),
              .tree = arguments.has("tree"),
              .art = arguments.has("art"),
              .numbers = !arguments.has("no-numbers"),
              .captions = !arguments.has("no-caption"),
              .legend = !arguments.has("no-legend"),
              .rulers = !arguments.has("no-rulers"),
              .look = arguments.choice("theme", lookNames).value_or(Look::Light),
              .background =
                  arguments.choice("background", backgroundNames).value_or(Background::Theme),
              .width = arguments.whole("width", Film::leastWidth, Film::mostWidth),
              .step = arguments.whole("step", 0)};
    if (film.art && !hasArt(map)) {
        refuse("--art", map.art ? missingArtText(*map.art)
                                : "only a map that comes from a Tiled level or a picture has art");
    }
    if (arguments.has("part")) {
        const auto at = numbersIn(arguments, "part", "N,N:N,N", "two corners such as 3,2:12,9");
        film.part = QRect::span({at[0], at[1]}, {at[2], at[3]});
    }
    if (arguments.has("steps")) {
        const auto ends = numbersIn(arguments, "steps", "N-N", "a range such as 1-20");
        film.pages = {ends[0], ends[1]};
    }
    return film;
}

std::vector<Point> cellsOnPaths(const Film& film) {
    std::vector<Point> cells;
    for (const Film::Take& take : film.takes) {
        std::ranges::copy(take.run.result->path, std::back_inserter(cells));
    }
    return cells;
}

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    checkSparesMap(path, arguments.operand(0));
    const Project project = problemFrom(arguments);
    Film film = filmFrom(arguments, project.map);
    checkAt(path, [&] { checkFilm(film, suffixOf(path)); });
    const std::vector<Options> panes = optionsListFrom(arguments, defaultsOf(project), project.map);
    if (panes.size() > maxPanes) {
        refuse("--algorithm", "a picture has at most 4 panes");
    }
    const auto hasLandmarks = [](const Options& pane) { return applies(setting::landmarks, pane); };
    if (film.overlay == Overlay::Landmarks && std::ranges::none_of(panes, hasLandmarks)) {
        refuse("--overlay", "no search here has landmarks; add --heuristic landmarks");
    }
    if (film.difference && panes.size() != 2) {
        refuse("--difference", "it needs two algorithms, as in --algorithm astar,dijkstra");
    }
    if (film.step && suffixOf(path) == "gif") {
        refuse("--step", "a GIF shows the whole run");
    }

    const auto terrain = std::make_shared<SharedTerrain>(film.map.grid);
    const auto budget = std::make_shared<TraceBudget>();
    for (const Options& options : panes) {
        const Run::Request request{terrain, film.map.markers, options, budget};
        const Run::Output run = checkAt(arguments.operand(0), [&] { return runToEnd(request); });
        film.takes.push_back({runTitle(options, film.map), request, run.trace->narrator(), run});
    }
    if (!film.part) {
        film.part = partToFit(film.map, cellsOnPaths(film));
    }
    ProgressLine progress("drawing");
    exportPicture(path, film, {}, progress.callback());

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
        outputOption("The picture to write: .png, .svg, .pdf or .gif."),
        {"step", "Draw this step, and not the last.", "N"},
        {"steps",
         QString("For a PDF, a page for each of these steps; %1 at most.").arg(Film::mostPages),
         "FIRST-LAST"},
        {"part", "Draw only the cells between these two corners (default: the known part).",
         "X,Y:X,Y"},
        {"difference", "With two algorithms, draw the cells that only one expanded."},
        {"overlay", QString::fromStdString("One of " + overlayNames.list() + "."), "NAME"},
        {"tree", "Draw the search tree: a line from each cell to its parent."},
        {"art", "Draw the level's art, or the source picture, under the search."},
        {"no-legend", "Leave out the legend."},
        {"no-caption", "Leave out the title and the result line."},
        {"no-numbers", "Leave out the numbers in the cells."},
        {"no-rulers", "Leave out the rulers."},
        {"background",
         QString::fromStdString("One of " + backgroundNames.list() + ". A GIF cannot be clear."),
         "NAME"},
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
