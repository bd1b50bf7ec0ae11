#include "core/io/labels.h"

#include "core/io/cells.h"
#include "core/io/stars.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace pathlight {
namespace {

constexpr qsizetype longestLabel = 200; // characters that are compared

struct Row {
    QStringList fields;
    int line = 0;
};

// The outermost things written in a table, which is where labels would be.
struct Outline {
    Row top;
    Row second;
    Row bottom;
    QStringList left;
    QStringList right;
    std::vector<int> rowLines;
    Heading remark; // the first words that follow a blank line
    bool hasGaps = false;
};

Outline outlineOf(Lines& lines, const Fields& fields) {
    const int firstLine = lines.number();
    Outline outline;
    QString last;
    do {
        if (outline.remark.line == 0 && !outline.rowLines.empty() &&
            lines.number() > outline.rowLines.back() + 1 && isRemark(lines.text())) {
            outline.remark = {lines.text().trimmed().toString(), lines.number(), {}};
        }
        outline.rowLines.push_back(lines.number());
        const auto [left, right, areSpaced] = fields.ends(lines.text());
        if (left.isEmpty()) {
            continue;
        }
        if (outline.left.size() < 2) {
            (outline.left.isEmpty() ? outline.top : outline.second) = {fields.split(lines.text()),
                                                                       lines.number()};
        }
        outline.left << left.left(longestLabel).toString();
        outline.right << right.left(longestLabel).toString();
        outline.hasGaps |= areSpaced;
        last.resize(0);
        last += lines.text();
        outline.bottom.line = lines.number();
    } while (std::ssize(outline.rowLines) < maxSide + 2 && lines.next());
    outline.bottom.fields = fields.split(last);
    lines.returnTo(firstLine);
    return outline;
}

// 0, 1, 2 or 1, 2, 3, where a ruler of single digits begins again after 9. No file that Pathlight
// writes has such a run, since it writes no 0 and no 1.
bool counts(QStringList cells, qsizetype atLeast) {
    cells.removeAll(QString());
    const double first = cells.value(0).toDouble();
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const double due = first + double(i);
        if (!cells[i][0].isDigit() ||
            cells[i].toDouble() != (cells[i].size() == 1 ? std::fmod(due, 10) : due)) {
            return false;
        }
    }
    return cells.size() >= atLeast && (first == 0 || first == 1);
}

QStringList reversed(const QStringList& cells) {
    return {cells.rbegin(), cells.rend()};
}

bool areDistinct(const QStringList& cells) {
    return QSet<QString>(cells.begin(), cells.end()).size() == cells.size();
}

// Numbers that count up or down, or names.
bool areLabels(const QStringList& cells) {
    const auto isName = [](const QString& cell) { return !looksLikeCell(cell); };
    const auto beginsWell = [](const QString& cell) { return cell[0].isLetterOrNumber(); };
    return counts(cells, 1) || counts(reversed(cells), 1) ||
           (areDistinct(cells) && std::ranges::all_of(cells, beginsWell) &&
            std::ranges::count_if(cells, isName) * 2 > cells.size());
}

// Numbers along the top and labels down the side, around a corner that is no cell.
bool hasNumberedFrame(const Outline& outline) {
    const QStringList& top = outline.top.fields;
    const QStringList& second = outline.second.fields;
    const bool hasCorner = !top.isEmpty() && top.size() == second.size() && !looksLikeCell(top[0]);
    return (hasCorner || top.size() + 1 == second.size()) && !second[0].isEmpty() &&
           counts(top.mid(hasCorner ? 1 : 0), 2) && areLabels(outline.left.mid(1));
}

// A, B, C or V1, V2, V3, which no title looks like.
bool areSerial(const QStringList& names) {
    static const QRegularExpression serial(R"(^(\pL{0,2}|.*\d)$)");
    return names.filter(serial).size() == names.size();
}

bool isIndex(const QStringList& cells) {
    return areDistinct(cells) &&
           std::ranges::all_of(cells, [](const QString& cell) { return cell[0].isDigit(); });
}

// A header leaves the column of labels without a name, or gives it one of the usual ones.
bool leavesRoomForLabels(const Heading& header, const QStringList& names, const Outline& outline) {
    static const QRegularExpression corner("^(|unnamed: 0|index|row|id|y)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringList& top = outline.top.fields;
    if (top.value(0).isEmpty() || names.size() < 2 || names[1].isEmpty()) {
        return false;
    }
    if (names.size() + 1 == top.size() && (header.text.startsWith('"') || areSerial(names))) {
        return areLabels(outline.left); // as R's write.table has it
    }
    return names.size() == top.size() && names[0].contains(corner) && !names.value(2).isEmpty() &&
           (isIndex(outline.left) || areLabels(outline.left));
}

bool isWritten(const QString& field) {
    return !field.isEmpty();
}

// From the first field that is not empty up to the end of the last.
std::pair<int, int> writtenSpan(const QStringList& fields) {
    return {std::ranges::find_if(fields, isWritten) - fields.begin(),
            std::find_if(fields.rbegin(), fields.rend(), isWritten).base() - fields.begin()};
}

// A header names every column that has cells. Anything less could be a row in unknown symbols.
void refuseGappedHeader(const QString& place, const QStringList& names, const Outline& outline) {
    const auto [begin, end] = writtenSpan(names);
    bool hasGap = names.mid(begin, end - begin).contains(QString());
    for (const Row* row : {&outline.top, &outline.second, &outline.bottom}) {
        hasGap = hasGap || std::ranges::any_of(row->fields.mid(0, begin), isWritten) ||
                 (areSerial(names) && std::ranges::any_of(row->fields.mid(end), isWritten));
    }
    if (hasGap) {
        refuse(place,
               "this row leaves a column unnamed, so it could be a header or cells in "
               "unknown symbols; delete it if it is a header, or write its cells as . # S E");
    }
}

// As in "depth,a,b,c", where the first name is none of the series.
void refuseNamedIndex(const QString& place, const QStringList& names, const Outline& outline) {
    if (names.size() < 3 || names.contains(QString()) || !areSerial(names.mid(1)) ||
        outline.left.size() < 2 || !isIndex(outline.left)) {
        return;
    }
    const bool areLetters = names[0].size() == 1 && names[1].size() == 1;
    if (areLetters ? names[0][0].unicode() + 1 != names[1][0].unicode() : !areSerial({names[0]})) {
        refuse(place, "the column " + excerpt(names[0]) +
                          " could be an index or cells; delete its name if it is an index, or "
                          "else this whole row");
    }
}

void refuseStarWalls(Lines& lines, const TextBody& body, const Outline& outline) {
    QStringList sides{
        outline.top.fields.join(QString()), outline.bottom.fields.join(QString()), {}, {}};
    for (qsizetype y = 0; y < outline.left.size(); ++y) {
        sides[2] += outline.left[y].left(1);
        sides[3] += outline.right[y].right(1);
    }
    const auto settles = [](const Heading& heading) { return heading.text.contains(starsTitle); };
    if (!areStars(sides) || std::ranges::any_of(body.headings, settles)) {
        return;
    }
    const int firstRow = lines.number();
    while (std::ranges::none_of(lines.text(), isWallSymbol)) {
        if (!lines.next()) {
            refuse(lineOf(lines.name(), firstRow),
                   QString("the * around this map could be walls or stations; write # for each "
                           "wall, or put the line \"%1\" above the map")
                       .arg(starsTitle));
        }
    }
    lines.returnTo(firstRow);
}

// Rows that lie further apart than the closest do, since a file may be double-spaced, part it into
// blocks. Each that has a start and an end, and more than one row, is a map by itself.
void refuseSeveralMaps(const QString& name, const std::vector<int>& lines, const Markers& markers) {
    const int height = int(lines.size());
    int closest = std::numeric_limits<int>::max();
    for (int y = 1; y < height; ++y) {
        closest = std::min(closest, lines[y] - lines[y - 1]);
    }
    int second = 0;
    for (int top = 0, y = 1; y <= height; ++y) {
        if (y < height && lines[y] - lines[y - 1] == closest) {
            continue;
        }
        const auto isInside = [&](Point marker) { return marker.y >= top && marker.y < y; };
        if (y - top < 2 || std::ranges::none_of(markers.starts, isInside) ||
            std::ranges::none_of(markers.ends, isInside)) {
            return;
        }
        second = second == 0 ? top : second;
        top = y;
    }
    if (second > 0) {
        refuse(lineOf(name, lines[second]),
               "a second map with its own start and end begins here; keep one, or delete the "
               "blank lines to join them");
    }
}

// A short run is likely just weights, above all on a side where labels are rare. But a map that
// writes . for an open cell has no other use for a 0 or a 1. Numbers that are all given costs are
// cells.
void refuseRulers(const QString& name, const Outline& outline, bool isLabelled,
                  const Costs& costs) {
    const bool hasDots = (outline.top.fields + outline.bottom.fields + outline.right).contains(".");
    const qsizetype usual = hasDots ? 2 : 3;
    const qsizetype rare = hasDots ? 3 : 5;
    const auto areGiven = [&](const QStringList& cells) {
        return std::ranges::all_of(cells, [&](const QString& cell) {
            return costGiven(costs, cell.toStdString()).has_value();
        });
    };
    const auto refuseRow = [&](const Row& row, qsizetype atLeast) {
        const bool hasCorner = !looksLikeCell(row.fields.value(0));
        if (outline.left.size() > 1 && !areGiven(row.fields) &&
            (counts(row.fields, atLeast) ||
             counts(row.fields.mid(1), hasCorner ? atLeast : std::max<qsizetype>(atLeast, 5)))) {
            refuse(lineOf(name, row.line),
                   "this row could be column numbers or cells; delete it if it is a header, or "
                   "write its first cell as . or #");
        }
    };
    const auto refuseColumn = [&](const QStringList& cells, qsizetype atLeast, const char* side) {
        if (outline.top.fields.size() > 1 && !areGiven(cells) &&
            (counts(cells, atLeast) || counts(reversed(cells), rare))) {
            refuse(lineOf(name, outline.top.line),
                   QString("the %1 column could be row numbers or cells; delete it if it is an "
                           "index, or write its lowest number as . or #")
                       .arg(side));
        }
    };
    if (!isLabelled) {
        refuseRow(outline.top, usual);
        refuseRow(outline.second, 11); // units, below a row of tens
        refuseColumn(outline.left, usual, "first");
    }
    refuseRow(outline.bottom, rare);
    refuseColumn(outline.right, rare, "last");
}

} // namespace

TextBody findBody(Lines& lines, const Fields& fields, const ReadOptions& options) {
    lines.restart(fields.separator() == '\t');
    TextBody body{.headings = skipHeadings(lines, options)};
    Outline outline = outlineOf(lines, fields);

    QStringList names;
    const bool areParted = outline.hasGaps || !fields.separator().isNull();
    if (areParted && hasNumberedFrame(outline)) {
        names = outline.top.fields;
        lines.returnTo(outline.second.line);
        outline = outlineOf(lines, fields);
        body.isLabelled = true;
    } else if (areParted && !body.headings.empty() && !body.headings.back().size) {
        const Heading& header = body.headings.back();
        const bool isOneWord = fields.separator().isNull() && !hasSpace(header.text);
        names = isOneWord ? QStringList() : fields.split(header.text);
        body.isLabelled = leavesRoomForLabels(header, names, outline);
        if (!body.isLabelled && !fields.separator().isNull() &&
            std::ranges::count_if(names, isWritten) >= 2) {
            refuseGappedHeader(lineOf(lines.name(), header.line), names, outline);
            refuseNamedIndex(lineOf(lines.name(), header.line), names, outline);
        }
    }
    if (body.isLabelled) {
        body.endNamed = writtenSpan(names.last(outline.top.fields.size() - 1)).second;
    } else if (std::ranges::count_if(names, isWritten) >= 2 && areSerial(names)) {
        std::tie(body.firstNamed, body.endNamed) = writtenSpan(names);
    }
    if (!body.isLabelled && outline.remark.line != 0) {
        refuse(lineOf(lines.name(), outline.remark.line),
               excerpt(outline.remark.text) +
                   " is not a row of a map; words may stand only above it");
    }
    refuseStarWalls(lines, body, outline);
    refuseRulers(lines.name(), outline, body.isLabelled, options.costs);
    body.height = int(outline.rowLines.size());
    body.rowLines = std::move(outline.rowLines);
    body.hasGaps = outline.hasGaps;
    return body;
}

void checkWhole(const QString& name, const TextBody& body, const Map& map) {
    const QSize size(map.grid.width(), map.grid.height());
    for (const Heading& heading : body.headings) {
        if (heading.size && heading.size != size && heading.size != size.transposed()) {
            refuse(
                lineOf(name, heading.line),
                excerpt(heading.text.trimmed()) +
                    QString(" is neither a whole row nor the size of the map below, which is %1x%2")
                        .arg(size.width())
                        .arg(size.height()));
        }
    }
    if (size.height() == body.height) {
        refuseSeveralMaps(name, body.rowLines, map.markers);
    }
}

} // namespace pathlight
