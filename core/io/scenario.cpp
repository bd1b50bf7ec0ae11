#include "core/io/scenario.h"

#include "core/io/foreign.h"
#include "core/io/lines.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>

namespace pathlight {
namespace {

constexpr qsizetype fieldCount = 9;

QStringList fieldsOf(const Lines& lines) {
    return lines.text().toString().simplified().split(' ');
}

void readVersion(Lines& lines) {
    const QStringList fields = lines.next() ? fieldsOf(lines) : QStringList();
    if (fields.size() != 2 || fields[0].toLower() != "version" || fields[1].toDouble() != 1) {
        lines.fail("a Moving AI scenario begins with the line \"version 1\"");
    }
}

int wholeOf(const Lines& lines, const QString& field, const char* what) {
    bool isWhole = false;
    const int number = field.toInt(&isWhole);
    if (!isWhole || number < 0) {
        lines.fail(
            QString("the %1 %2 is not a whole number of 0 or more").arg(what, excerpt(field)));
    }
    return number;
}

// `cells` begins with the x and y of the start, and those of the goal.
Query queryOf(const Lines& lines, const QStringList& cells, const QString& costField) {
    Query query{.start = {wholeOf(lines, cells[0], "start x"), wholeOf(lines, cells[1], "start y")},
                .end = {wholeOf(lines, cells[2], "goal x"), wholeOf(lines, cells[3], "goal y")},
                .line = lines.number()};
    bool isNumber = false;
    const double cost = costField.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(cost) || cost < 0) {
        lines.fail("the cost " + excerpt(costField) + " is not a number of 0 or more");
    }
    // A cost of 0 between two cells is how these files say that there is no path.
    if (cost > 0 || query.start == query.end) {
        query.cost = cost;
    }
    return query;
}

Query readQuery(const Lines& lines, const Grid* map) {
    const QStringList fields = fieldsOf(lines);
    // The map's name may hold spaces, but a number after it is one field too many.
    const bool tooMany =
        fields.size() > fieldCount && fields.last(fieldCount - 1)[0].back().isDigit();
    if (fields.size() < fieldCount || tooMany) {
        lines.fail(
            QString("this row has %1 fields and needs 9: bucket, map, width, height, start x, "
                    "start y, goal x, goal y and cost")
                .arg(fields.size()));
    }
    const QStringList numbers = fields.last(fieldCount - 2);
    const int width = wholeOf(lines, numbers[0], "width");
    const int height = wholeOf(lines, numbers[1], "height");
    if (map != nullptr && (width != map->width() || height != map->height())) {
        lines.fail(QString("this row is for a map of %1x%2, but the map is %3x%4")
                       .arg(width)
                       .arg(height)
                       .arg(map->width())
                       .arg(map->height()));
    }
    return queryOf(lines, numbers.sliced(2), numbers.last());
}

// What follows this word on the next line.
QString after(Lines& lines, const char* word) {
    if (!lines.next()) {
        lines.fail(QString("the file ends before \"%1\"").arg(word));
    }
    const QString line = lines.text().toString().simplified();
    if (line.section(' ', 0, 0) != word) {
        lines.fail(QString("this line should begin with \"%1\"").arg(word));
    }
    return line.section(' ', 1);
}

// As a width and a height.
Point readSize(Lines& lines) {
    const int height = wholeOf(lines, after(lines, "height"), "height");
    const int width = wholeOf(lines, after(lines, "width"), "width");
    checkAt(lines.place(), [&] { checkSize(width, height); });
    return {width, height};
}

Patch readPatch(Lines& lines) {
    const auto [width, height] = readSize(lines);
    after(lines, "map");
    Patch patch{width, {}};
    for (int y = 0; y < height; ++y) {
        if (!lines.next()) {
            lines.fail(QString("the file ends after %1 of a patch's %2 rows").arg(y).arg(height));
        }
        const QStringView row = lines.text().trimmed();
        if (row.size() != width) {
            lines.fail(QString("this row is %1 cells wide, but the patch's width is %2")
                           .arg(row.size())
                           .arg(width));
        }
        for (const QChar symbol : row) {
            const bool isOpen = QStringView(u".GS").contains(symbol);
            if (!isOpen && !QStringView(u"@OTW").contains(symbol)) {
                lines.fail("unknown symbol " + excerpt(QString(symbol)) +
                           "; a patch has . G S @ O T and W");
            }
            patch.weights.push_back(isOpen ? 1 : wall);
        }
    }
    return patch;
}

std::vector<Patch> readPatches(const QString& path) {
    const auto file = openFile(path);
    refuseForeign(*file, path);
    Lines lines(*file, path);
    if (after(lines, "type") != "patch") {
        lines.fail("a file of patches begins with the line \"type patch\"");
    }
    const int count = wholeOf(lines, after(lines, "patches"), "count");
    std::vector<Patch> patches;
    while (std::ssize(patches) < count) {
        if (wholeOf(lines, after(lines, "patch"), "patch") != std::ssize(patches)) {
            lines.fail(QString("this should be patch %1").arg(patches.size()));
        }
        patches.push_back(readPatch(lines));
    }
    return patches;
}

Scenario::Laying readLaying(const Lines& lines, const QStringList& fields,
                            const Scenario& scenario) {
    const std::size_t index = wholeOf(lines, fields[2], "patch");
    if (index >= scenario.patches.size()) {
        lines.fail(QString("there is no patch %1").arg(index));
    }
    const Point corner{wholeOf(lines, fields[3], "x"), wholeOf(lines, fields[4], "y")};
    const Patch& patch = scenario.patches[index];
    const Point size{patch.width, int(std::ssize(patch.weights) / patch.width)};
    const Grid& grid = scenario.grid;
    if (corner.x > grid.width() - size.x || corner.y > grid.height() - size.y) {
        lines.fail(QString("this patch of %1x%2 reaches off the %3x%4 map")
                       .arg(size.x)
                       .arg(size.y)
                       .arg(grid.width())
                       .arg(grid.height()));
    }
    return {index, corner, lines.number()};
}

} // namespace

std::vector<Query> readScenario(const QString& path, const Grid* map) {
    const auto file = openFile(path);
    refuseForeign(*file, path);
    if (isChangingScenario(path)) {
        refuse(path, "this is a changing scenario, which brings its own map; give it alone");
    }
    file->seek(0);
    Lines lines(*file, path);
    readVersion(lines);
    std::vector<Query> queries;
    while (lines.next()) {
        queries.push_back(readQuery(lines, map));
    }
    if (queries.empty()) {
        lines.fail("the scenario has no rows");
    }
    return queries;
}

bool isChangingScenario(const QString& path) {
    return readHead(*openFile(path)).contains(QRegularExpression(R"(^\s*version\s+2\s+height\s)"));
}

Scenario readChangingScenario(const QString& path) {
    const auto file = openFile(path);
    Lines lines(*file, path);
    if (after(lines, "version") != "2") {
        lines.fail("a changing scenario begins with the line \"version 2\"");
    }
    const auto [width, height] = readSize(lines);
    // Their number, and the name of each cost that a query gives.
    const QStringList costs = after(lines, "cost").split(' ').sliced(1);
    if (!costs.contains("octile")) {
        lines.fail("the costs must include \"octile\"");
    }
    Scenario scenario{.grid = Grid(width, height),
                      .patches =
                          readPatches(QFileInfo(path).dir().filePath(after(lines, "patch")))};
    after(lines, "commands");
    while (lines.next()) {
        const QStringList fields = fieldsOf(lines);
        if (fields[0] == "P" && fields.size() == 5) {
            scenario.layings.push_back(readLaying(lines, fields, scenario));
        } else if (fields[0] == "Q" && fields.size() == 6 + costs.size()) {
            const QString& cost = fields[6 + costs.indexOf("octile")];
            const bool hasNoPath = cost.toDouble() == -1;
            scenario.queries.push_back(queryOf(lines, fields.sliced(2), hasNoPath ? "0" : cost));
        } else {
            lines.fail(QString("a command is P and 4 numbers, or Q and %1").arg(5 + costs.size()));
        }
    }
    if (scenario.queries.empty()) {
        lines.fail("the scenario has no queries");
    }
    return scenario;
}

} // namespace pathlight
