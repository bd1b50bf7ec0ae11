#include "core/io/project_file.h"

#include "core/io/art.h"
#include "core/io/cells.h"
#include "core/io/tables.h"
#include "core/map/changes.h"
#include "core/map/metres.h"
#include "core/search/catalog.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace pathlight {
namespace {

constexpr int version = 2;
constexpr qint64 largestFile = 7 * maxCells; // bytes; the longest cell, "[4096]", takes six
// The first kinds are written as these, and the rest as their numbers in square brackets.
constexpr std::string_view kindLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Parsing holds the whole file in memory, so first look at the size that it declares at its top.
void refuseHugeMap(QIODevice& device, const QString& name) {
    static const QRegularExpression size(R"("width": (\d{1,9}),\s*"height": (\d{1,9}),)");
    if (const QRegularExpressionMatch match = size.match(readHead(device)); match.hasMatch()) {
        checkAt(name, [&] { checkSize(match.captured(1).toInt(), match.captured(2).toInt()); });
    }
    if (device.size() > largestFile) {
        refuse(name, "the file is larger than any map within the limit of 100 million cells");
    }
}

QJsonValue field(const QJsonObject& object, const char* key, QJsonValue::Type type) {
    static const std::map<QJsonValue::Type, std::string> typeNames{
        {QJsonValue::Bool, "true or false"},
        {QJsonValue::Double, "a number"},
        {QJsonValue::String, "text"},
        {QJsonValue::Array, "a list"}};
    if (object[key].type() != type) {
        throw InputError(std::string("\"") + key + "\" must be " + typeNames.at(type));
    }
    return object[key];
}

int wholeNumber(const QJsonValue& value, const char* key) {
    if (value.toInt(-1) < 0) {
        throw InputError(std::string("\"") + key + "\" takes whole numbers of 0 or more");
    }
    return value.toInt();
}

// The number between a bracket and its closer, at which it leaves `symbol`. 0 if there is none.
int readBracketed(const QChar*& symbol, QChar closer) {
    int number = 0;
    // A QString ends in a null, which stops every look ahead.
    for (++symbol; *symbol >= u'0' && *symbol <= u'9' && number <= int(maxKinds); ++symbol) {
        number = number * 10 + symbol->unicode() - '0';
    }
    return *symbol == closer ? number : 0;
}

struct Row {
    std::vector<Weight> weights;
    std::vector<KindId> kinds; // up to the last cell that has one
};

Row readRow(const QString& text, int y, std::span<const Weight> ofKinds) {
    Row row;
    row.weights.reserve(text.size());
    for (const QChar* symbol = text.constData(); symbol != text.constEnd(); ++symbol) {
        if (*symbol == u'#' || *symbol == u'.') {
            row.weights.push_back(*symbol == u'#' ? wall : 1);
            continue;
        }
        int weight = 0;
        std::size_t kind = 0;
        if (*symbol >= u'0' && *symbol <= u'9') {
            weight = symbol->unicode() - '0';
        } else if (*symbol == u'(') {
            weight = readBracketed(symbol, u')');
        } else {
            kind = *symbol == u'[' ? readBracketed(symbol, u']')
                                   : kindLetters.find(symbol->toLatin1()) + 1;
        }
        if (kind >= 1 && kind <= ofKinds.size()) {
            row.kinds.resize(row.weights.size());
            row.kinds.push_back(KindId(kind));
            weight = ofKinds[kind - 1];
        } else if (weight < 1 || weight > maxWeight) {
            throw InputError("the cell at " + toString({int(row.weights.size()), y}) +
                             " is not #, ., a digit from 1 to 9, or a weight up to (255)" +
                             (ofKinds.empty() ? "" : ", nor one of the terrains"));
        }
        row.weights.push_back(Weight(weight));
    }
    return row;
}

Kind readKind(const QJsonObject& object, Unit unit) {
    const auto text = [&](const char* key) {
        return field(object, key, QJsonValue::String).toString();
    };
    const QColor colour(text("colour"));
    if (!colour.isValid()) {
        throw InputError(R"("colour" must be like "#8fc460")");
    }
    const double cost =
        object["cost"] == "wall" ? wall : field(object, "cost", QJsonValue::Double).toDouble();
    if (!unit.weightOf(cost)) {
        throw InputError("the cost of the terrain " + excerpt(text("name")).toStdString() +
                         " is not 1 to 255 times the unit");
    }
    return {text("key").toStdString(), text("name").toStdString(), colour.rgb() & RGB_MASK, cost};
}

Grid readGrid(const QJsonObject& root) {
    const Unit unit(root.contains("unit") ? field(root, "unit", QJsonValue::Double).toDouble() : 1);
    Grid grid(wholeNumber(root["width"], "width"), wholeNumber(root["height"], "height"), Weight{1},
              unit);
    std::vector<Kind> kinds;
    std::vector<Weight> ofKinds;
    if (root.contains("terrains")) {
        for (const auto& value : field(root, "terrains", QJsonValue::Array).toArray()) {
            const Kind& kind = kinds.emplace_back(readKind(value.toObject(), unit));
            ofKinds.push_back(unit.weightOf(kind.cost.value()).value());
        }
    }
    grid.setKinds(std::move(kinds));
    const QJsonArray rows = field(root, "rows", QJsonValue::Array).toArray();
    if (rows.size() != grid.height()) {
        throw InputError("there are " + std::to_string(rows.size()) + " rows, but the height is " +
                         std::to_string(grid.height()));
    }
    for (int y = 0; y < grid.height(); ++y) {
        const auto [row, ids] = readRow(rows[y].toString(), y, ofKinds);
        if (std::ssize(row) != grid.width()) {
            throw InputError("the row at y = " + std::to_string(y) + " is " +
                             std::to_string(row.size()) + " cells wide, but the width is " +
                             std::to_string(grid.width()));
        }
        grid.write({0, y}, row);
        grid.writeKinds({0, y}, ids);
    }
    return grid;
}

std::vector<Point> readPoints(const QJsonObject& root, const char* key) {
    std::vector<Point> points;
    for (const auto& point : field(root, key, QJsonValue::Array).toArray()) {
        const QJsonArray pair = point.toArray();
        if (pair.size() != 2) {
            throw InputError(std::string("\"") + key + "\" must be a list of [x, y] pairs");
        }
        points.push_back({wholeNumber(pair[0], key), wholeNumber(pair[1], key)});
    }
    return points;
}

Frame readFrame(const QJsonObject& root) {
    const QJsonArray origin = root["origin"].toArray();
    if (origin.size() != 3 || !origin[0].isDouble() || !origin[1].isDouble() ||
        !origin[2].isDouble()) {
        throw InputError(R"("origin" must be three numbers: [x, y, yaw])");
    }
    const Frame frame{field(root, "resolution", QJsonValue::Double).toDouble(),
                      origin[0].toDouble(), origin[1].toDouble(), origin[2].toDouble()};
    checkFrame(frame);
    return frame;
}

Setting::Value readSetting(const QJsonObject& pane, const Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) {
        return field(pane, setting.name, QJsonValue::Bool).toBool();
    }
    if (setting.kind == Setting::Kind::Choice) {
        return setting.parse(
            field(pane, setting.name, QJsonValue::String).toString().toStdString());
    }
    if (setting.kind == Setting::Kind::Formula) {
        return field(pane, setting.name, QJsonValue::String).toString().toStdString();
    }
    // JSON has no infinity, so null stands for it.
    if (pane[setting.name].isNull() && std::isinf(setting.range.highest)) {
        return setting.range.highest;
    }
    return field(pane, setting.name, QJsonValue::Double).toDouble();
}

Options readPane(const QJsonValue& value) {
    if (!value.isObject()) {
        throw InputError(R"("panes" must be a list of objects)");
    }
    const QJsonObject pane = value.toObject();
    Options options;
    if (pane.contains("algorithm")) {
        const QString name = field(pane, "algorithm", QJsonValue::String).toString();
        options.algorithm = findAlgorithm(name.toStdString()).name;
    }
    for (const Setting* setting : settings()) {
        if (pane.contains(setting->name)) {
            setting->set(options, readSetting(pane, *setting));
        }
    }
    return options;
}

QJsonValue settingJson(const Options& options, const Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) {
        return std::get<bool>(setting.get(options));
    }
    if (setting.kind == Setting::Kind::Choice) {
        return setting.choiceName(options).c_str();
    }
    if (setting.kind == Setting::Kind::Formula) {
        return QString::fromStdString(std::get<std::string>(setting.get(options)));
    }
    const double number = std::get<double>(setting.get(options));
    return std::isinf(number) ? QJsonValue() : number;
}

QJsonObject paneJson(const Options& options) {
    QJsonObject pane{{"algorithm", options.algorithm.c_str()}};
    for (const Setting* setting : settings()) {
        if (!setting->isUsual(options)) {
            pane[setting->name] = settingJson(options, *setting);
        }
    }
    return pane;
}

QJsonObject kindJson(const Kind& kind) {
    return {{"key", QString::fromStdString(kind.key)},
            {"name", QString::fromStdString(kind.name)},
            {"colour", QColor(kind.colour).name()},
            {"cost", kind.cost == wall ? QJsonValue("wall") : kind.cost.value()}};
}

// One object a line.
QByteArray linesJson(const auto& items, auto toObject) {
    QByteArrayList lines;
    for (const auto& item : items) {
        lines << "\n    " + QJsonDocument(toObject(item)).toJson(QJsonDocument::Compact);
    }
    return '[' + lines.join(',') + (lines.isEmpty() ? "]" : "\n  ]");
}

QByteArray rowText(const Grid& grid, int y, const Spellings& spellings) {
    if (grid.kinds().empty()) {
        return spellRow(grid, {}, y, spellings);
    }
    QByteArray text;
    for (int x = 0; x < grid.width(); ++x) {
        if (const KindId id = grid.kindAt({x, y}); id == noKind) {
            text += spellings[grid.at({x, y})].c_str();
        } else if (id <= kindLetters.size()) {
            text += kindLetters[id - 1];
        } else {
            text += '[' + QByteArray::number(id) + ']';
        }
    }
    return text;
}

Project toProject(const QJsonObject& root) {
    if (root["format"] != "pathlight") {
        throw InputError(R"(this JSON is no Pathlight project: it lacks "format": "pathlight")");
    }
    if (const int found = wholeNumber(root["version"], "version"); found < 1 || found > version) {
        throw InputError("this file is version " + std::to_string(found) +
                         (found > version ? ", from a newer Pathlight" : "") +
                         "; this Pathlight reads versions 1 to " + std::to_string(version));
    }
    Project project;
    project.map = {
        readGrid(root),
        {readPoints(root, "starts"), readPoints(root, "ends"), readPoints(root, "stations")}};
    if (root.contains("landmarks")) {
        project.map.markers.landmarks = readPoints(root, "landmarks");
    }
    if (root.contains("changes")) {
        for (const auto& change : field(root, "changes", QJsonValue::Array).toArray()) {
            addChange(project.map, change.toString().toStdString());
        }
    }
    if (root.contains("resolution") || root.contains("origin")) {
        project.map.frame = readFrame(root);
    }
    checkMarkers(project.map.grid, project.map.markers);
    for (const auto& pane : field(root, "panes", QJsonValue::Array).toArray()) {
        project.panes.push_back(readPane(pane));
    }
    return project;
}

} // namespace

std::vector<Weight> readProjectRow(const QString& text, int y) {
    return readRow(text, y, {}).weights;
}

Project readProject(QIODevice& device, const QString& name) {
    refuseHugeMap(device, name);
    const QJsonObject root = readJson(device, name);
    Project project = checkAt(name, [&] { return toProject(root); });
    project.map.art = artFromJson(root["art"].toObject(), name);
    return project;
}

// QJsonDocument would sort the keys and spread each point over four lines, so the layout is ours.
void writeProject(QIODevice& out, const Project& project) {
    const Grid& grid = project.map.grid;
    const Markers& markers = project.map.markers;
    const auto writeKey = [&](const char* key, const QByteArray& value) {
        out.write("  \"" + QByteArray(key) + "\": " + value + ",\n");
    };
    out.write("{\n");
    writeKey("format", "\"pathlight\"");
    writeKey("version", QByteArray::number(version));
    writeKey("width", QByteArray::number(grid.width()));
    writeKey("height", QByteArray::number(grid.height()));
    if (const std::optional<Frame>& frame = project.map.frame) {
        writeKey("resolution",
                 QByteArray::number(frame->resolution, 'f', QLocale::FloatingPointShortest));
        writeKey("origin", QJsonDocument(QJsonArray{frame->x, frame->y, frame->yaw})
                               .toJson(QJsonDocument::Compact));
    }
    writeKey("starts", pointsJson(markers.starts));
    writeKey("ends", pointsJson(markers.ends));
    writeKey("stations", pointsJson(markers.stations));
    if (!markers.landmarks.empty()) {
        writeKey("landmarks", pointsJson(markers.landmarks));
    }
    if (!markers.changes.empty()) {
        QByteArrayList changes;
        for (const Change& change : markers.changes) {
            changes << '"' + QByteArray::fromStdString(changeText(change, grid.unit())) + '"';
        }
        writeKey("changes", '[' + changes.join(',') + ']');
    }
    if (project.map.art) {
        const auto* file = qobject_cast<QFileDevice*>(&out);
        writeKey("art", artJson(*project.map.art, file ? file->fileName() : QString()));
    }

    writeKey("panes", linesJson(project.panes, paneJson));
    if (!grid.unit().isOne()) {
        writeKey("unit", cellCostText(grid.unit().toCost(1)).c_str());
    }
    if (!grid.kinds().empty()) {
        writeKey("terrains", linesJson(grid.kinds(), kindJson));
    }

    const Spellings spellings = bracketedSpellings();
    out.write("  \"rows\": [");
    for (int y = 0; y < grid.height(); ++y) {
        out.write((y == 0 ? "\n    \"" : ",\n    \"") + rowText(grid, y, spellings) + '"');
    }
    out.write("\n  ]\n}\n");
}

} // namespace pathlight
