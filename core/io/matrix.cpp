#include "core/io/matrix.h"

#include "core/io/cells.h"
#include "core/io/labels.h"
#include "core/io/stars.h"

#include <QRect>

#include <algorithm>

namespace pathlight {
namespace {

// The part of a sheet that has something written in it.
struct Filled {
    int left = maxSide;
    int top = maxSide;
    int right = -1;
    int bottom = -1;
    std::int64_t cells = 0;
    bool hasOnes = false; // the digit, in any cell

    // `empties` are the row's empty columns, in order.
    void addRow(int y, int width, const std::vector<int>& empties) {
        const int count = int(empties.size());
        if (count == width) {
            return;
        }
        int before = 0;
        int after = 0;
        while (before < count && empties[before] == before) {
            ++before;
        }
        while (after < count && empties[count - 1 - after] == width - 1 - after) {
            ++after;
        }
        left = std::min(left, before);
        top = std::min(top, y);
        right = std::max(right, width - 1 - after);
        bottom = y;
        cells += width - count;
    }
    [[nodiscard]] QRect box() const { return {QPoint(left, top), QPoint(right, bottom)}; }
    [[nodiscard]] bool isSolid() const {
        return cells == std::int64_t(box().width()) * box().height();
    }
};

Map cropped(const Map& map, const QRect& box) {
    Map part{map.grid.part({box.left(), box.top()}, box.width(), box.height()), map.markers};
    for (auto* points : {&part.markers.starts, &part.markers.ends, &part.markers.stations}) {
        for (Point& point : *points) {
            point = point - Point{box.left(), box.top()};
        }
    }
    return part;
}

struct Census {
    std::int64_t walls = 0;
    std::int64_t plain = 0; // open, with no marker, and of cost 1 or of a kind
    std::int64_t weighted = 0;
};

Census censusOf(const Map& map) {
    Census census{.plain = -std::ssize(map.markers.all())};
    const std::optional<Weight> one = map.grid.unit().weightOf(1);
    for (int y = 0; y < map.grid.height(); ++y) {
        const std::vector<Weight> row = map.grid.row(y);
        for (int x = 0; x < map.grid.width(); ++x) {
            const bool isPlain = row[x] == one || map.grid.kindAt({x, y}) != noKind;
            ++(row[x] == wall ? census.walls : isPlain ? census.plain : census.weighted);
        }
    }
    return census;
}

// Empty cells are open. But around a block that writes out its open cells, they are what trailing
// separators leave, and would make a corridor that the user never drew. `kept` adds to the block
// the rows and columns that have a label, and so are no accident.
Map withoutMargins(const QString& name, Map map, const Filled& filled, const QRect& kept) {
    const QRect whole(0, 0, map.grid.width(), map.grid.height());
    if (filled.cells == 0 || !filled.isSolid() || kept.contains(whole)) {
        return map;
    }
    const Census census = censusOf(cropped(map, filled.box()));
    if (census.plain == 0 && census.weighted > 0) {
        refuse(name, "the empty cells around the weights could be open or only padding; delete "
                     "them, or write . in one of them");
    }
    return census.plain > 0 ? cropped(map, kept & whole) : map;
}

// Where open cells are left empty and no cell is a wall, a 1 is likely meant as one.
void refuseLoneOnes(const QString& name, const Map& map, const Filled& filled) {
    if (filled.hasOnes && !filled.isSolid()) {
        if (const Census census = censusOf(map); census.walls == 0 && census.weighted == 0) {
            throw AmbiguousZero(
                (shownName(name) + ": among empty cells, 1 could be a wall or a weight")
                    .toStdString());
        }
    }
}

} // namespace

std::optional<QChar> findSeparator(Lines& lines, bool namedMatrix, const ReadOptions& options) {
    lines.restart();
    skipHeadings(lines, options);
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

Map readMatrix(Lines& lines, QChar separator, const ReadOptions& options) {
    const Fields fields(separator);
    const TextBody body = findBody(lines, fields, options);
    const QString firstRow = lines.place();

    MapBuilder builder(lines, body.height, options, Letters::AreUnknown);
    Filled filled;
    std::vector<int> empties;
    int labelledRows = 0;
    do {
        if (body.isLabelled && !fields.ends(lines.text()).first.isEmpty()) {
            labelledRows = builder.row() + 1;
        }
        const QStringView cells = body.cellsOf(lines.text(), fields);
        empties.clear();
        fields.forEach(cells, [&](QStringView field) {
            if (field.isEmpty()) {
                empties.push_back(builder.column());
            }
            builder.add(field);
        });
        filled.addRow(builder.row(), builder.column(), empties);
        filled.hasOnes = filled.hasOnes || cells.contains(u'1');
        builder.endRow();
    } while (lines.next());

    const QRect named(body.firstNamed, filled.top, body.endNamed - body.firstNamed, 1);
    const QRect labelled(0, 0, 1, labelledRows);
    QRect kept = filled.box();
    for (const QRect& part : {named, labelled}) {
        kept = part.isEmpty() ? kept : kept | part;
    }
    Map map = withoutMargins(lines.name(), builder.finish(), filled, kept);
    if (options.zero == Zero::Unset && map.grid.kinds().empty()) {
        refuseLoneOnes(lines.name(), map, filled);
    }
    if (!body.headings.empty() && !body.isLabelled && filled.top > 0 &&
        map.grid.height() == body.height) {
        refuse(firstRow, "this empty row could be open cells or a gap below the title; delete it, "
                         "or write . in one of its cells");
    }
    checkWhole(lines.name(), body, map);
    return map;
}

void writeMatrix(QIODevice& out, const Map& map, char separator) {
    if (isFramedByStars(map)) {
        out.write(QByteArray(starsTitle) + '\n');
    }
    const Spellings spellings = plainSpellings(map.grid.unit());
    for (int y = 0; y < map.grid.height(); ++y) {
        out.write(spellRow(map.grid, map.markers, y, spellings, {&separator, 1}) + '\n');
    }
}

} // namespace pathlight
