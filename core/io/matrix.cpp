#include "core/io/matrix.h"

#include "core/io/cells.h"
#include "core/io/heading.h"

#include <QRect>

#include <algorithm>

namespace pathlight {
namespace {

// A field without its quotes and the spaces around it.
QStringView bare(QStringView field) {
    const auto isPlain = [](QChar letter) { return letter > u'"' && letter < u'\x7F'; };
    if (field.isEmpty() || (isPlain(field.front()) && isPlain(field.back()))) {
        return field;
    }
    field = field.trimmed();
    const bool inQuotes = field.size() >= 2 && field.front() == u'"' && field.back() == u'"';
    return inQuotes ? field.sliced(1, field.size() - 2).trimmed() : field;
}

template <class Visit>
void forEachField(QStringView line, QChar separator, Visit visit) {
    bool inQuotes = false;
    qsizetype begin = 0;
    for (qsizetype i = 0; i <= line.size(); ++i) {
        if (i == line.size() || (line[i] == separator && !inQuotes)) {
            visit(bare(line.sliced(begin, i - begin)));
            begin = i + 1;
        } else if (line[i] == u'"') {
            inQuotes = !inQuotes;
        }
    }
}

// pandas and spreadsheets head their columns 0, 1, 2 or 1, 2, 3, which would pass for weights.
void refuseColumnNumbers(const Lines& lines, QChar separator) {
    QStringList fields;
    forEachField(lines.text(), separator, [&](QStringView field) {
        if (!field.isEmpty()) {
            fields << field.toString();
        }
    });
    const int first = fields.value(0) == "0" ? 0 : 1;
    bool counts = fields.size() >= (first == 0 ? 3 : 5); // a short run is likely just weights
    for (int i = 0; counts && i < fields.size(); ++i) {
        counts = fields[i] == QString::number(first + i);
    }
    if (counts) {
        lines.fail("this row could be column numbers or cells; delete it if it is a header, or "
                   "write its first cell as . or #");
    }
}

// The part of a sheet that has something written in it.
struct Filled {
    int left = maxSide;
    int top = maxSide;
    int right = -1;
    int bottom = -1;
    std::int64_t cells = 0;

    void add(int x, int y) {
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = y;
        ++cells;
    }
    [[nodiscard]] QRect box() const { return {QPoint(left, top), QPoint(right, bottom)}; }
};

Map cropped(const Map& map, const QRect& box) {
    Map part{Grid(box.width(), box.height()), map.markers};
    std::vector<Weight> row(box.width());
    for (int y = 0; y < box.height(); ++y) {
        map.grid.read({box.left(), box.top() + y}, row);
        part.grid.write({0, y}, row);
    }
    for (auto* points : {&part.markers.starts, &part.markers.ends, &part.markers.stations}) {
        for (Point& point : *points) {
            point = point - Point{box.left(), box.top()};
        }
    }
    return part;
}

// Whether the cells include plain open ones, or are mostly weights.
bool spellsOutOpenCells(const Map& map) {
    std::int64_t plain = -std::ssize(map.markers.all());
    std::size_t weighted = 0;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (const Weight weight : map.grid.row(y)) {
            plain += weight == 1 ? 1 : 0;
            weighted += weight > 1 ? 1 : 0;
        }
    }
    return plain > 0 || weighted * 2 > map.grid.cellCount();
}

// Empty cells are open. But around a block that writes out every one of its open cells, they are
// what trailing separators leave, and would make a corridor that the user never drew.
Map withoutMargins(Map map, const Filled& filled) {
    const std::int64_t area = std::int64_t(filled.box().width()) * filled.box().height();
    if (filled.cells == 0 || filled.cells != area || area == std::int64_t(map.grid.cellCount())) {
        return map;
    }
    Map block = cropped(map, filled.box());
    return spellsOutOpenCells(block) ? block : map;
}

} // namespace

std::optional<QChar> findSeparator(Lines& lines, bool namedMatrix) {
    lines.restart();
    skipHeadings(lines);
    const QStringView row = lines.text().trimmed();
    // A comma comes last, because beside another separator it is a decimal comma.
    for (const QChar separator : {u'\t', u';', u','}) {
        if (row.contains(separator)) {
            return separator;
        }
    }
    if (looksLikeCell(bare(row)) && lines.text().contains('\t')) {
        return '\t';
    }
    const bool oneCell = looksLikeCell(bare(row)) && bare(row).toDouble() <= maxWeight;
    return namedMatrix && oneCell ? std::optional<QChar>(',') : std::nullopt;
}

Map readMatrix(Lines& lines, QChar separator, Zero zero) {
    lines.restart(separator == '\t');
    const bool hasHeading = !skipHeadings(lines).empty();
    const QString firstRow = lines.place();
    if (!hasHeading) {
        refuseColumnNumbers(lines, separator);
    }

    MapBuilder builder(lines, zero);
    Filled filled;
    do {
        forEachField(lines.text(), separator, [&](QStringView field) {
            if (!field.isEmpty()) {
                filled.add(builder.column(), builder.row());
            }
            builder.add(field);
        });
        builder.endRow();
    } while (lines.next());

    const int rows = builder.row();
    Map map = withoutMargins(builder.finish(), filled);
    if (hasHeading && filled.top > 0 && map.grid.height() == rows) {
        refuse(firstRow, "this empty row could be open cells or a gap below the title; delete it, "
                         "or write . in one of its cells");
    }
    return map;
}

void writeMatrix(QIODevice& out, const Map& map, char separator) {
    const Spellings spellings = plainSpellings();
    for (int y = 0; y < map.grid.height(); ++y) {
        out.write(spellRow(map.grid, map.markers, y, spellings, {&separator, 1}) + '\n');
    }
}

} // namespace pathlight
