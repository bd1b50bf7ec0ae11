#include "app/map_options.h"

#include "app/output.h"
#include "core/io/art.h"
#include "core/io/formats.h"
#include "core/io/places.h"
#include "core/map/changes.h"
#include "core/map/place.h"
#include "core/search/nearest.h"

#include <QFileInfo>

namespace pathlight {
namespace {

enum class Unknown : std::uint8_t { Wall, Open };
constexpr Names<Unknown, 2> unknownNames{"meaning of unknown cells", {"wall", "open"}};

// A key may hold "=" itself, as a symbol may be that.
Costs costsFrom(const Arguments& arguments) {
    Costs costs;
    for (const QString& given : arguments.texts("cost")) {
        const qsizetype equals = given.lastIndexOf('=');
        if (equals < 1) {
            refuse("--cost", excerpt(given) + " is not KEY=VALUE, as in swamp=2.5 or 0=wall");
        }
        const std::string key = given.first(equals).toStdString();
        const double cost = checkAt("--cost " + excerpt(given), [&] {
            return parseCellCost(given.sliced(equals + 1).toStdString());
        });
        if (costGiven(costs, key).value_or(cost) != cost) {
            refuse("--cost", excerpt(given.first(equals)) + " is given two costs");
        }
        costs[key] = cost;
    }
    return costs;
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
    const ReadOptions usual;
    return {.zero = arguments.choice("zero", zeroNames).value_or(usual.zero),
            .threshold = arguments.whole("threshold", 0, 255).value_or(usual.threshold),
            .scale = arguments.whole("pixels-per-cell", 1, maxSide).value_or(usual.scale),
            .invert = arguments.has("invert"),
            .greyAsWeight = arguments.has("grey-as-weight"),
            .unknownOpen = arguments.choice("unknown", unknownNames) == Unknown::Open,
            .costs = costsFrom(arguments)};
}

// Names come before numbers, and a long list is cut short.
QString keysText(QStringList keys) {
    constexpr qsizetype few = 16;
    keys.removeDuplicates();
    std::ranges::stable_sort(keys, {}, [](const QString& key) { return key.toUInt(); });
    QStringList shown;
    for (const QString& key : keys.mid(0, few)) {
        shown << excerpt(key);
    }
    return shown.join(", ") +
           (keys.size() > few ? QString(" and %1 more").arg(keys.size() - few) : QString());
}

// It is no fault, since a script may give one set of costs to many maps.
void warnOfIdleCosts(const QString& path, const Map& map, Costs costs) {
    QStringList keys;
    const auto strikeOff = [&](const std::string& key) {
        std::erase_if(costs, [&](const auto& cost) { return isSameKey(cost.first, key); });
    };
    strikeOff(otherKey);
    for (const Kind& kind : map.grid.kinds()) {
        strikeOff(kind.key);
        strikeOff(kind.name);
        keys << QString::fromStdString(kind.name);
    }
    // A level has more keys than terrains.
    if (!costs.empty() && map.art && map.art->reading() &&
        QFileInfo(map.art->path()) == QFileInfo(path)) {
        keys = map.art->keys();
        for (const QString& key : keys) {
            strikeOff(key.toStdString());
        }
        keys.removeAll("0"); // it stands for "empty"
    }
    QStringList idle;
    for (const auto& [key, cost] : costs) {
        idle << QString::fromStdString(key);
    }
    if (!idle.isEmpty()) {
        printMessage("pathlight: " + shownName(path) + ": nothing on this map matches --cost " +
                     keysText(idle) + (keys.isEmpty() ? "" : "; it has " + keysText(keys)) + '\n');
    }
}

Project read(const QString& path, const Arguments& arguments) {
    try {
        const ReadOptions options = readOptionsFrom(arguments);
        Project project = readMap(path, options);
        warnOfIdleCosts(path, project.map, options.costs);
        return project;
    } catch (const AmbiguousZero& error) {
        throw InputError(error.what() +
                         std::string("; say which with --zero open (other numbers "
                                     "are walls) or --zero wall (they are weights)"));
    } catch (const MissingCosts& error) {
        throw InputError(error.what() + std::string("; say what each costs with --cost KEY=VALUE, "
                                                    "or the rest with --cost other=VALUE"));
    }
}

void replaceMarkers(Map& map, MarkerKind kind, const Arguments& arguments, const QString& name,
                    const std::function<void(const Markers&)>& check) {
    if (!arguments.has(name)) {
        return;
    }
    const std::vector<Point>& cells = map.markers.*kind = arguments.points(name, map);
    // Whoever gave metres would not know the marker by its cell.
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (const QString given = arguments.texts(name).at(qsizetype(i)); isInMetres(given)) {
            Markers alone;
            alone.*kind = {cells[i]};
            checkAt("--" + name + ' ' + given, [&] { check(alone); });
        }
    }
}

} // namespace

QList<QCommandLineOption> readingOptions() {
    return {{"cost",
             "What a symbol, a matrix value, a colour (#rrggbb), a tile or a terrain costs: a "
             "decimal above 0, or wall. Repeat it; the key \"other\" covers the rest.",
             "KEY=VALUE"},
            {"zero",
             "What 0 means in a matrix: open (every other number is a wall) or wall (the others "
             "are weights).",
             "open|wall"},
            {"threshold", "In a picture, a grey below this is a wall (default 128).", "0..255"},
            {"pixels-per-cell", "In a picture, the side of one cell (default 1).", "N"},
            {"invert", "In a picture, light is wall."},
            {"grey-as-weight", "In a picture, an open cell weighs 256 less its grey."},
            {"unknown", "In a ROS map, what unknown cells are (default wall).", "open|wall"}};
}

QList<QCommandLineOption> markerOptions() {
    return {
        {"from",
         "A start, in place of the map's. Repeat it for several. On a map with a scale, any marker may be in metres, as in 1.5m,-2m.",
         "X,Y"},
        {"to", "An end, in place of the map's. Repeat it for several.", "X,Y"},
        {"via", "A station, in place of the map's. Repeat it for several.", "X,Y"}};
}

QList<QCommandLineOption> changeOptions() {
    return {{"change",
             "In a walk, after T moves the cell gets this cost, or becomes a wall. Repeat it for "
             "several, in place of a project's own.",
             "T:X,Y=VALUE"}};
}

QList<QCommandLineOption> landmarkOptions() {
    return {{"landmark",
             "Pin a landmark here, in place of a project's own. Repeat it for several. A search "
             "uses just these, unless --landmarks asks for more.",
             "X,Y"}};
}

Project projectFrom(const Arguments& arguments) {
    const QString path = arguments.operand(0);
    Project project = read(path, arguments);
    for (const QString name : {"threshold", "pixels-per-cell", "invert", "grey-as-weight"}) {
        if (arguments.has(name) && !isPicture(path)) {
            refuse(path, "--" + name + " is for pictures, and this is not one");
        }
        if (arguments.has(name) && arguments.has("cost") && name != "pixels-per-cell") {
            refuse(path, "--" + name + " reads a picture by its greys, and --cost by its colours");
        }
    }

    if (arguments.has("change")) {
        project.map.markers.changes.clear();
        for (const QString& text : arguments.texts("change")) {
            checkAt("--change", [&] { addChange(project.map, text.toStdString()); });
        }
    }
    const bool endsOnWalls = arguments.has(setting::nearest.name) ||
                             std::ranges::any_of(project.panes, &Options::nearest);
    const Grid& grid = project.map.grid;
    const auto check = [&](const Markers& markers) {
        checkMarkers(grid, endsOnWalls ? withoutWalledEnds(grid, markers) : markers);
    };
    replaceMarkers(project.map, &Markers::starts, arguments, "from", check);
    replaceMarkers(project.map, &Markers::ends, arguments, "to", check);
    replaceMarkers(project.map, &Markers::stations, arguments, "via", check);
    replaceMarkers(project.map, &Markers::landmarks, arguments, "landmark", check);
    checkAt(path, [&] { check(project.map.markers); });
    const std::vector<Point> landmarks = arguments.points("landmark", project.map);
    for (const Point landmark : landmarks) {
        const QString cell = QString::fromStdString(toString(landmark));
        if (!grid.isOpen(landmark)) {
            refuse(path, "the landmark at " + cell + " is on a wall");
        }
        if (std::ranges::count(landmarks, landmark) > 1) {
            refuse("--landmark", cell + " is given twice");
        }
    }
    return project;
}

Project problemFrom(const Arguments& arguments) {
    Project project = projectFrom(arguments);
    const Map& map = project.map;
    const bool noStart = map.markers.starts.empty();
    const bool noEnd = map.markers.ends.empty() && map.markers.stations.empty();
    if (noStart || noEnd) {
        refuse(arguments.operand(0), !noEnd     ? "the map has no start; give one with --from X,Y"
                                     : !noStart ? "the map has no end; give one with --to X,Y"
                                                : "the map has no start and no end; give them with "
                                                  "--from X,Y and --to X,Y");
    }
    return project;
}

void writeWhatFits(const QString& path, const Project& project) {
    writeMap(path, project, true);
    if (const QString lost = omissions(path, project).join(" and "); !lost.isEmpty()) {
        printMessage("pathlight: " + path + " was written without the map's " + lost + '\n');
    }
}

} // namespace pathlight
