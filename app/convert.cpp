#include "app/command.h"
#include "app/map_options.h"
#include "core/io/formats.h"
#include "core/io/overwrite.h"

namespace pathlight {
namespace {

Exit run(const Arguments& arguments) {
    const QString path = arguments.text("output");
    const Project project = projectFrom(arguments);
    if (!changesOnlyMarkers(path, arguments.operand(0), project)) {
        checkSparesMap(path, arguments.operand(0));
    }
    if (const QStringList lost = losses(path, project);
        !lost.isEmpty() && !arguments.has("allow-loss")) {
        refuse(path, "this format would drop the map's " + lost.join(" and ") +
                         "; write a .pathlight file, or pass --allow-loss");
    }
    writeWhatFits(path, project);
    return Exit::Done;
}

} // namespace

Command convertCommand() {
    const QList<QCommandLineOption> own{
        outputOption(
            "The file to write: .pathlight, .txt, .csv, .tsv, .map, .png, or .yaml for a ROS map."),
        {"allow-loss", "Write it even if its format cannot hold every weight and marker."}};
    return {.name = "convert",
            .operands = {"MAP"},
            .summary = "Write a map in another format.",
            .options =
                own + markerOptions() + changeOptions() + landmarkOptions() + readingOptions(),
            .run = run};
}

} // namespace pathlight
