#include "ui/export/worksheet.h"
#include "app/command.h"
#include "app/output.h"
#include "app/search_options.h"
#include "core/io/files.h"
#include "core/io/overwrite.h"
#include "core/map/changes.h"

namespace pathlight {
namespace {

QList<QCommandLineOption> randomOptions() {
    return {{"count", "Without a map: how many exercises (default 4).", "N"},
            {"seed",
             "Without a map: the same seed gives the same exercises, so keep it from students "
             "(default a fresh one).",
             "N"}};
}

Worksheet fromMap(const Arguments& arguments, const QString& path) {
    arguments.refuseAny(randomOptions(), "this option applies only without a map");
    Project project = problemFrom(arguments);
    project.map = afterChanges(std::move(project.map));
    for (const QString& output : {path, answerKeyPath(path)}) {
        checkSparesMap(output, arguments.operand(0));
    }
    const Options options = optionsFrom(
        arguments, project.panes.empty() ? Options() : project.panes.front(), project.map);
    return {{checkAt(arguments.operand(0), [&] { return exerciseOn(project.map, options); })}};
}

Worksheet atRandom(const Arguments& arguments) {
    arguments.refuseAny(markerOptions() + changeOptions() + landmarkOptions() + readingOptions(),
                        "this option applies only with a map");
    const int count = arguments.whole("count", 1, maxExercises).value_or(4);
    const std::uint64_t seed = arguments.seed().value_or(secretSeed());
    return {makeExercises(optionsFrom(arguments), count, seed), seed};
}

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const Paper paper = arguments.choice("paper", paperNames).value_or(Paper::A4);
    Worksheet worksheet =
        arguments.operands().isEmpty() ? atRandom(arguments) : fromMap(arguments, path);
    worksheet.title = arguments.has("title") ? arguments.text("title") : "";
    worksheet.paper = paper;
    writeWorksheet(path, worksheet);
    printMessage("The answer key is in " + answerKeyPath(path) + '\n');
    if (worksheet.seed) {
        printMessage(QString("--seed %1 gives these exercises again\n").arg(*worksheet.seed));
    }
    return Exit::Done;
}

} // namespace

Command worksheetCommand() {
    const QList<QCommandLineOption> own{
        {"title", "The course's title, for the top of each page.", "TEXT"},
        {"paper", QString("One of %1 (default a4).").arg(paperNames.list().c_str()), "SIZE"},
        outputOption("The sheet, NAME.pdf. Its answer key goes to NAME-answers.pdf.")};
    return {.name = "worksheet",
            .operands = {"[MAP]"},
            .summary = "Write exercises to print, and their answer key.",
            .options = own + randomOptions() +
                       narrowed(searchOptions(), canSetExercises,
                                {setting::bidirectional.name, setting::landmarks.name,
                                 setting::timeLimit.name}),
            .run = run,
            .notes = "The exercises are on random maps, or there is one on yours.\n"
                     "A project's first pane replaces the defaults.\n",
            .paints = true};
}

} // namespace pathlight
