#include "ui/export/worksheet.h"
#include "app/command.h"
#include "app/output.h"
#include "app/search_options.h"

namespace pathlight {
namespace {

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const int count = arguments.whole("count", 1, maxExercises).value_or(4);
    const std::uint64_t seed = arguments.seed().value_or(1);
    writeWorksheet(path, makeExercises(optionsFrom(arguments), count, seed), seed);
    printMessage("The answer key is in " + answerKeyPath(path) + '\n');
    return Exit::Done;
}

} // namespace

Command worksheetCommand() {
    const QList<QCommandLineOption> own{
        {"count", "How many exercises, one to a page (default 4).", "N"},
        {"seed", "The same seed gives the same exercises (default 1).", "N"},
        outputOption("The sheet, NAME.pdf. Its answer key goes to NAME-answers.pdf.")};
    return {.name = "worksheet",
            .summary = "Write exercises to print, and their answer key.",
            .options = own + algorithmOptions(),
            .run = run,
            .notes = "The algorithm is astar (the default), dijkstra, best-first, bfs or dfs.\n",
            .paints = true};
}

} // namespace pathlight
