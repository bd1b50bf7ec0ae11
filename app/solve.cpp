#include "app/output.h"
#include "app/report.h"
#include "app/search_options.h"
#include "core/io/field_csv.h"
#include "core/io/formats.h"
#include "core/io/overwrite.h"
#include "core/io/places.h"
#include "core/io/ros_messages.h"
#include "core/map/metres.h"
#include "core/query/body.h"
#include "core/trace/recording.h"

namespace pathlight {
namespace {

enum class RosMessage : std::uint8_t { Path, Waypoints };
constexpr Names<RosMessage, 2> rosMessageNames{"ROS message", {"path", "waypoints"}};

void writeField(const QString& path, const Result& result, const Map& map) {
    ProgressLine progress("writing the field");
    writeFieldCsv(path, result, map, {}, progress.callback());
}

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
                 progress.callback());
    return recording.result;
}

Exit run(const Arguments& arguments) {
    arguments.excludeEachOther("csv", "json");
    arguments.excludeEachOther("ros", "json");
    arguments.excludeEachOther("ros", "csv");
    const std::optional<RosMessage> ros = arguments.choice("ros", rosMessageNames);
    const Project project = problemFrom(arguments);
    const Map& map = project.map;
    const Options options = optionsFrom(arguments, defaultsOf(project), map);
    if (map.frame && arguments.has(setting::radius.name) && Body(options).isSmall() &&
        options.radius > 0 && !isInMetres(arguments.text(setting::radius.name))) {
        printMessage("pathlight: --radius is in cells, and this one fits in every open cell; "
                     "for metres, write " +
                     arguments.text(setting::radius.name) + "m\n");
    }
    if (ros) {
        checkAt("--ros", [&] { frameOf(map); });
    }
    if (arguments.has("field")) {
        checkSparesMap(arguments.text("field"), arguments.operand(0));
    }
    const Result result = arguments.has("trace")
                              ? solveAndTrace(map, options, arguments)
                              : checkAt(arguments.operand(0), [&] { return solve(map, options); });

    if (arguments.has("field") && !result.cutShort) {
        if (!result.field) {
            refuse("--field", options.algorithm.c_str() +
                                  QString(" makes no field; choose --algorithm flow-field"));
        }
        writeField(arguments.text("field"), result, map);
    }
    if (ros) {
        print(*ros == RosMessage::Path ? rosPath(result, map) : rosWaypoints(result, map));
    } else if (arguments.has("json")) {
        print(resultJson(options, result, map));
    } else if (arguments.has("csv")) {
        print(pathCsv(result, map));
    } else {
        print(report(options, result, map));
    }
    return exitFor(result.status);
}

} // namespace

Command solveCommand() {
    const QList<QCommandLineOption> own{
        jsonOption(),
        {"csv", "Print the path as CSV."},
        {"ros",
         "Print YAML for ROS 2: the whole path as a nav_msgs/Path, or its stations and end as a goal for FollowWaypoints.",
         "path|waypoints"},
        {"field", "Save a flow field as CSV.", "FILE"},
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
