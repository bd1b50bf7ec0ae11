#include "core/io/scenario.h"

#include "core/io/foreign.h"
#include "core/io/lines.h"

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
    const auto whole = [&](int index, const char* what) {
        bool isWhole = false;
        const int number = numbers[index].toInt(&isWhole);
        if (!isWhole || number < 0) {
            lines.fail(QString("the %1 %2 is not a whole number of 0 or more")
                           .arg(what, excerpt(numbers[index])));
        }
        return number;
    };
    const int width = whole(0, "width");
    const int height = whole(1, "height");
    if (map != nullptr && (width != map->width() || height != map->height())) {
        lines.fail(QString("this row is for a map of %1x%2, but the map is %3x%4")
                       .arg(width)
                       .arg(height)
                       .arg(map->width())
                       .arg(map->height()));
    }
    Query query{.start = {whole(2, "start x"), whole(3, "start y")},
                .end = {whole(4, "goal x"), whole(5, "goal y")},
                .line = lines.number()};

    bool isNumber = false;
    const double cost = numbers.last().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(cost) || cost < 0) {
        lines.fail("the cost " + excerpt(numbers.last()) + " is not a number of 0 or more");
    }
    // A cost of 0 between two cells is how these files say that there is no path.
    if (cost > 0 || query.start == query.end) {
        query.cost = cost;
    }
    return query;
}

} // namespace

std::vector<Query> readScenario(const QString& path, const Grid* map) {
    const auto file = openFile(path);
    refuseForeign(*file, path);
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

} // namespace pathlight
