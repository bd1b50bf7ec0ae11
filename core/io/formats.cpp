#include "core/io/formats.h"

#include "core/io/array.h"
#include "core/io/art.h"
#include "core/io/cells.h"
#include "core/io/foreign.h"
#include "core/io/matrix.h"
#include "core/io/moving_ai.h"
#include "core/io/project_file.h"
#include "core/io/ros.h"
#include "core/io/tiled.h"
#include "core/map/changes.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pathlight {
namespace {

// How much a format can say about markers.
enum class Marking : std::uint8_t { None, OneSymbolACell, Full };

struct Writer {
    const char* suffix;
    const char* title;
    Weight heaviest; // of the whole costs that it holds; at `maxWeight` it holds any cost
    Marking marking;
    void (*write)(QIODevice&, const Project&); // null for a ROS map, which is two files
};

constexpr std::array<Writer, 7> writers{{
    {"pathlight", QT_TRANSLATE_NOOP("Formats", "Pathlight project"), maxWeight, Marking::Full,
     writeProject},
    {"txt", QT_TRANSLATE_NOOP("Formats", "Text grid"), heaviestDigit, Marking::OneSymbolACell,
     [](QIODevice& out, const Project& project) { writeTextGrid(out, project.map); }},
    {"csv", QT_TRANSLATE_NOOP("Formats", "Matrix with commas"), maxWeight, Marking::OneSymbolACell,
     [](QIODevice& out, const Project& project) { writeMatrix(out, project.map, ','); }},
    {"tsv", QT_TRANSLATE_NOOP("Formats", "Matrix with tabs"), maxWeight, Marking::OneSymbolACell,
     [](QIODevice& out, const Project& project) { writeMatrix(out, project.map, '\t'); }},
    {"map", QT_TRANSLATE_NOOP("Formats", "Moving AI map"), 1, Marking::None,
     [](QIODevice& out, const Project& project) { writeMovingAi(out, project.map.grid); }},
    {"png", QT_TRANSLATE_NOOP("Formats", "Picture"), 1, Marking::None,
     [](QIODevice& out, const Project& project) { writePicture(out, project.map.grid); }},
    {"yaml", QT_TRANSLATE_NOOP("Formats", "ROS map"), heaviestOccupancy, Marking::None, nullptr},
}};

const Writer& writerFor(const QString& path) {
    QStringList suffixes;
    for (const Writer& writer : writers) {
        if (suffixOf(path) == writer.suffix) {
            return writer;
        }
        suffixes << QString(".") + writer.suffix;
    }
    refuse(path, "a map's name must end in one of " + suffixes.join(", "));
}

bool hasLine(const QString& text, const char* pattern) {
    return text.contains(QRegularExpression(QString(R"((*ANYCRLF)^\s*)") + pattern,
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::CaseInsensitiveOption));
}

Map readLevel(QIODevice& device, const QString& name, const Costs& costs) {
    const auto level = std::make_shared<const tiled::LevelArt>(tiled::readLevel(device, name));
    return checkAt(name, [&] { return draftWithArt(level, name, costs); });
}

// Every text format that needs no other file.
Project readTextFormat(QIODevice& device, const QString& name, const ReadOptions& options) {
    static const QRegularExpression projectKey(R"("format"\s*:\s*"pathlight")");
    // A C array begins with a brace too.
    static const QRegularExpression jsonObject(R"(^\s*\{(?!\s*([-\d\[{(/']|"[^"]*"\s*[,}])))");
    static const QRegularExpression gridKey(
        R"#((?i)"(grid|maze|map|matrix|board|cells|rows|data)"\s*:\s*\[\s*["\[])#");

    const QString head = readHead(device);
    if (head.contains(projectKey)) {
        return readProject(device, name);
    }
    refuseNonMap(head, name);
    const bool isObject = head.contains(jsonObject);
    if (isObject && holds(device, projectKey)) {
        return readProject(device, name);
    }
    if (!isObject && hasLine(head, R"((type\s+octile|(height|width)\s+[^\s=]+)\s*$)")) {
        Lines lines(device, name);
        return {{readMovingAi(lines, options), {}}, {}};
    }
    // A list of rows that names another format is that format's, with symbols of its own.
    if (!isObject ||
        (head.contains(gridKey) && !head.contains("\"format\"") && suffixOf(name) != "pathlight")) {
        if (std::optional<Map> map = readArray(device, name, options)) {
            return {std::move(*map), {}};
        }
    }
    if (isObject) {
        refuse(name, R"(this JSON is no Pathlight project: it lacks "format": "pathlight"; )"
                     R"(other JSON needs its rows by themselves, or under "grid")");
    }
    Lines lines(device, name);
    const bool namedMatrix = suffixOf(name) == "csv" || suffixOf(name) == "tsv";
    const std::optional<QChar> separator = findSeparator(lines, namedMatrix, options);
    return {separator ? readMatrix(lines, *separator, options) : readTextGrid(lines, options), {}};
}

QString filter(const char* title, const QString& patterns) {
    return QCoreApplication::translate("Formats", title) + " (" + patterns + ")";
}

// The kinds in what it gives may still need their costs.
Project readAnyFormat(const QString& path, const ReadOptions& options) {
    if (isPicture(path)) {
        const QImage picture = readPicture(path);
        Map map = mapFromPicture(picture, options);
        map.art = artOfPicture(picture, path, options.scale);
        return {std::move(map), {}};
    }
    const auto file = openFile(path);
    const QString head = readHead(*file);
    if (tiled::isLevel(head)) {
        return {readLevel(*file, path, options.costs), {}};
    }
    refuseForeign(*file, path);
    if (hasLine(head, R"(["']?(image|occupied_thresh|free_thresh)["']?\s*:)") &&
        (head.contains("_thresh") || suffixOf(path) == "yaml" || suffixOf(path) == "yml")) {
        return {readRos(path, options.unknownOpen), {}};
    }
    return readTextFormat(*file, path, options);
}

Project costed(const QString& name, Project project, const ReadOptions& options) {
    if (!options.draft) {
        project.map = withCostsAt(name, std::move(project.map), options.costs);
    }
    return project;
}

} // namespace

Project readMap(const QString& path, const ReadOptions& options) {
    return costed(path, readAnyFormat(path, options), options);
}

Map readPasted(const QString& text, const ReadOptions& options) {
    QByteArray bytes = text.toUtf8();
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    const QString name = "the pasted text";
    if (tiled::isLevel(readHead(buffer))) {
        return costed(name, {readLevel(buffer, name, options.costs), {}}, options).map;
    }
    refuseForeign(buffer, name);
    return costed(name, readTextFormat(buffer, name, options), options).map;
}

QStringList losses(const QString& path, const Project& project) {
    const Writer& writer = writerFor(path);
    const Grid grid = gridAfter(project.map.grid, project.map.markers);
    std::vector<Point> markers = project.map.markers.all();
    std::ranges::sort(markers);

    QStringList lost;
    if (writer.heaviest < maxWeight) {
        const std::vector<double> costs = costsIn(grid);
        const bool hasDecimals =
            std::ranges::any_of(costs, [](double cost) { return cost != std::floor(cost); });
        const bool isTooHeavy = !costs.empty() && costs.back() > writer.heaviest;
        if (writer.heaviest == 1 && (hasDecimals || isTooHeavy)) {
            lost << "weights";
        }
        if (writer.heaviest > 1 && isTooHeavy) {
            lost << QString("weights above %1").arg(writer.heaviest);
        }
        if (writer.heaviest > 1 && hasDecimals) {
            lost << "decimal weights";
        }
    }
    if (writer.marking == Marking::None && !markers.empty()) {
        lost << "markers";
    }
    if (writer.marking == Marking::OneSymbolACell) {
        if (std::ranges::any_of(markers, [&](Point marker) { return grid.costAt(marker) != 1; })) {
            lost << "weights under markers";
        }
        if (std::ranges::adjacent_find(markers) != markers.end()) {
            lost << "markers that share a cell";
        }
    }
    if (writer.marking != Marking::Full && !project.map.markers.changes.empty()) {
        lost << "times of changes";
    }
    if (writer.marking != Marking::Full && !project.map.markers.landmarks.empty()) {
        lost << "pinned landmarks";
    }
    return lost;
}

void writeMap(const QString& path, const Project& project, bool allowLoss) {
    const Writer& writer = writerFor(path);
    checkMarkers(project.map.grid, project.map.markers);
    if (const QStringList lost = losses(path, project); !allowLoss && !lost.isEmpty()) {
        refuse(path, "this format would drop the map's " + lost.join(" and ") +
                         "; a .pathlight file keeps everything");
    }
    const Project held = writer.marking == Marking::Full
                             ? project
                             : Project{afterChanges(project.map), project.panes};
    writer.write ? writeFile(path, [&](QIODevice& out) { writer.write(out, held); })
                 : writeRos(path, held.map);
}

QStringList omissions(const QString& path, const Project& project) {
    QStringList lost = losses(path, project);
    if (project.map.frame && suffixOf(path) != "pathlight" && suffixOf(path) != "yaml") {
        lost << "scale";
    }
    return lost;
}

QStringList openFilters() {
    const QString pictures = "*.png *.jpg *.jpeg *.gif *.bmp *.pbm *.pgm *.ppm";
    return {
        filter(
            QT_TRANSLATE_NOOP("Formats", "Maps and lessons"),
            "*.pathlight *.lesson *.txt *.csv *.tsv *.map *.tmx *.tmj *.lay *.json *.py *.c *.h *.cpp *.java *.js *.yaml *.yml " +
                pictures),
        filter(QT_TRANSLATE_NOOP("Formats", "Pictures"), pictures),
        filter(QT_TRANSLATE_NOOP("Formats", "Tiled levels"), "*.tmx *.tmj *.json"),
        filter(QT_TRANSLATE_NOOP("Formats", "Lessons"), "*.lesson"),
        filter(QT_TRANSLATE_NOOP("Formats", "Moving AI scenarios"), "*.scen"),
        filter(QT_TRANSLATE_NOOP("Formats", "All files"), "*")};
}

QStringList saveFilters() {
    QStringList filters;
    for (const Writer& writer : writers) {
        filters << filter(writer.title, QString("*.") + writer.suffix);
    }
    return filters;
}

} // namespace pathlight
