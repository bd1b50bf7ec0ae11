#include "core/io/maze.h"

#include "core/io/cells.h"

#include <QRegularExpression>

#include <set>

namespace pathlight {
namespace {

struct Row {
    QString text;         // without the spaces at its end
    qsizetype length = 0; // with them
    int line = 0;

    [[nodiscard]] bool isBlank() const { return text.isEmpty(); }
    [[nodiscard]] qsizetype indent() const {
        return text.size() - QStringView(text).trimmed().size();
    }
    [[nodiscard]] QChar at(qsizetype x) const { return x < text.size() ? text[x] : u' '; }
};

// The rows, and the columns from `left` up to `right` in which something is written.
struct Drawing {
    std::vector<Row> rows;
    qsizetype left = maxSide;
    qsizetype right = 0;

    [[nodiscard]] qsizetype count(QChar symbol) const {
        qsizetype found = 0;
        for (const Row& row : rows) {
            found += row.text.count(symbol);
        }
        return found;
    }
    [[nodiscard]] bool has(const QRegularExpression& pattern) const {
        return std::ranges::any_of(rows,
                                   [&](const Row& row) { return row.text.contains(pattern); });
    }
};

bool spellsOpenCell(QChar symbol) {
    return symbol == u'.' || symbol.isDigit();
}

// Where . or a number is written, spaces part the cells, unless all lie within a solid wall.
bool mayMixFloors(QStringView firstRow, const TextBody& body) {
    return body.hasGaps && isWallSymbol(firstRow[0]) &&
           firstRow.startsWith(QString(3, firstRow[0])) &&
           std::ranges::none_of(firstRow, spellsOpenCell);
}

// Gives up at the first sign of an ordinary text grid, which may be huge.
std::optional<Drawing> readDrawing(Lines& lines, const TextBody& body) {
    const bool mayMix = mayMixFloors(lines.text().trimmed(), body);
    const bool mayBeLayout = lines.text().trimmed().startsWith(u"%%");
    bool isGrid = false;
    Drawing drawing;
    lines.returnTo(body.headings.empty() ? 0 : body.headings.back().line);
    while (lines.nextEvenIfBlank()) {
        const QStringView content = lines.text().trimmed();
        if (content.isEmpty() && lines.text().isEmpty() &&
            (drawing.rows.empty() || drawing.rows.back().length == 0)) {
            continue;
        }
        isGrid = isGrid || (std::ranges::any_of(content, spellsOpenCell) &&
                            (!mayMix || spellsOpenCell(content[0])));
        if (isGrid && !mayBeLayout) {
            return std::nullopt;
        }
        const qsizetype end = content.isEmpty() ? 0 : content.end() - lines.text().begin();
        drawing.rows.push_back(
            {lines.text().first(end).toString(), lines.text().size(), lines.number()});
        if (end > 0) {
            drawing.left = std::min(drawing.left, end - content.size());
            drawing.right = std::max(drawing.right, end);
        }
        if (drawing.rows.size() > 2 * std::size_t(maxSide) + 1) {
            lines.fail("the rows are past the limit of 16,384 cells a side");
        }
        checkAt(lines.place(), [&] { checkSize(std::max<qsizetype>(end, 1), body.height); });
    }
    return isGrid && drawing.count('P') == 0 ? std::nullopt : std::optional(std::move(drawing));
}

// `cellAt` gives a text grid's spelling of each cell.
template <class Spell>
Map build(const QString& name, const Drawing& drawing, const ReadOptions& options, Spell cellAt) {
    Cursor cursor(name);
    MapBuilder builder(cursor, int(drawing.rows.size()), options, Letters::MarkEnds);
    for (const Row& row : drawing.rows) {
        cursor.setLine(row.line);
        for (qsizetype x = drawing.left; x < drawing.right; ++x) {
            builder.add(cellAt(row, x));
        }
        builder.endRow();
    }
    return builder.finish();
}

// Pac-Man must eat every dot, and need not touch a capsule. Ghosts do not stay where they begin.
Map readLayout(const QString& name, Drawing drawing) {
    std::erase_if(drawing.rows, [](const Row& row) { return row.isBlank(); });
    const qsizetype dots = drawing.count('.');
    if (dots > qsizetype(maxMarkers)) {
        refuse(name, QString("the %1 dots of this layout are past the limit of 200 stations; "
                             "replace some with spaces")
                         .arg(dots));
    }
    return build(name, drawing, {}, [&](const Row& row, qsizetype x) -> QStringView {
        const QChar symbol = row.at(x);
        if (symbol == u'%' || x >= row.text.size()) {
            return u"#";
        }
        if (symbol == u'P' || symbol == u'.') {
            return symbol == u'P' ? u"S" : dots == 1 ? u"E" : u"*";
        }
        if (!QStringView(u" \u00A0oG1234").contains(symbol) || !row.text.contains('%')) {
            refuse(lineOf(name, row.line),
                   QString("unknown symbol %1 in column %2; a Pac-Man layout has walls of %, and "
                           "between them spaces, P . o G and 1 to 4")
                       .arg(excerpt(QString(symbol)), QString::number(x - drawing.left + 1)));
        }
        return {};
    });
}

// In "S # E" the spaces could be either. So could they if every other column is empty.
void refuseSpacedCells(const QString& name, const Drawing& drawing) {
    std::set<qsizetype> cellCounts;
    std::array<bool, 2> usesParity{};
    for (const Row& row : drawing.rows) {
        qsizetype cells = 0;
        for (qsizetype x = 0; x < row.text.size(); ++x) {
            if (!row.text[x].isSpace()) {
                usesParity[x % 2] = true;
                ++cells;
            }
        }
        if (cells > 0) {
            cellCounts.insert(cells);
        }
    }
    if (cellCounts.size() == 1 || usesParity[0] != usesParity[1]) {
        refuse(name, "the spaces here could be floor or could only part the cells; write . for "
                     "each open cell");
    }
}

// Rows that are all as long make a whole grid without their indents too.
void refuseUnevenIndents(const QString& name, const Drawing& drawing) {
    std::set<qsizetype> widths;
    for (const Row& row : drawing.rows) {
        if (!row.isBlank()) {
            widths.insert(row.text.size() - row.indent());
        }
    }
    if (widths.size() == 1 && *widths.begin() < drawing.right - drawing.left) {
        refuse(name, "the spaces before some rows could be floor or only indents; delete them, or "
                     "write . for each open cell");
    }
}

// A line of spaces as wide as the maze is a row of floor.
void settleBlankRows(const QString& name, Drawing& drawing) {
    std::vector<Row>& rows = drawing.rows;
    const auto isShort = [&](const Row& row) {
        return row.isBlank() && row.length < drawing.right;
    };
    const auto isBlank = std::mem_fn(&Row::isBlank);
    const auto last = std::find_if_not(rows.rbegin(), rows.rend(), isBlank).base();
    rows.erase(std::find_if(last, rows.end(), isShort), rows.end());
    const auto first = std::make_reverse_iterator(std::ranges::find_if_not(rows, isBlank));
    rows.erase(rows.begin(), std::find_if(first, rows.rend(), isShort).base());
    if (const auto gap = std::ranges::find_if(rows, isShort); gap != rows.end()) {
        refuse(
            lineOf(name, gap->line),
            "in a maze with spaces for floor, this empty line could be a row, nothing, or the maze's end; fill it with spaces, or delete it or all below it");
    }
}

// Spaces before or after every row are dropped, unless as floor they would join two openings.
void refuseOpenMargins(const QString& name, const Drawing& drawing) {
    const auto openings = [&](qsizetype x) {
        int count = 0;
        bool wasOpen = false;
        for (const Row& row : drawing.rows) {
            const bool isOpen = !isWallSymbol(row.at(x));
            count += isOpen && !wasOpen ? 1 : 0;
            wasOpen = isOpen;
        }
        return count;
    };
    const bool before = drawing.left > 0 && openings(drawing.left) > 1;
    const bool after = openings(drawing.right - 1) > 1 &&
                       std::ranges::min(drawing.rows, {}, &Row::length).length > drawing.right;
    if (before || after) {
        refuse(name, QString("the spaces %1 every row could be a way round the maze or only a "
                             "margin; delete them, or write . for each open cell")
                         .arg(before ? "before" : "after"));
    }
}

} // namespace

std::optional<Map> readMaze(Lines& lines, const TextBody& body, const ReadOptions& options) {
    static const QRegularExpression touching(R"([^\s\x{A0}]{2})");
    static const QRegularExpression walls("[#Xx%█]");

    std::optional<Drawing> drawing = readDrawing(lines, body);
    if (!drawing) {
        return std::nullopt;
    }
    const QString& name = lines.name();
    if (drawing->count('%') > 0 && drawing->count('P') > 0) {
        return readLayout(name, std::move(*drawing));
    }
    const bool hasFloor = body.hasGaps || std::ranges::any_of(drawing->rows, [&](const Row& row) {
                              return row.isBlank() ? row.length >= drawing->right
                                                   : row.indent() > drawing->left ||
                                                         (row.text.size() < drawing->right &&
                                                          row.length > row.text.size());
                          });
    const bool touches = drawing->has(touching);
    if (!hasFloor || (touches && !drawing->has(walls))) {
        return std::nullopt;
    }
    if (!body.hasGaps) {
        refuseUnevenIndents(name, *drawing);
    } else if (!touches) {
        refuseSpacedCells(name, *drawing);
    }
    settleBlankRows(name, *drawing);
    refuseOpenMargins(name, *drawing);
    return build(name, *drawing, options, [](const Row& row, qsizetype x) {
        const bool isFloor = row.at(x).isSpace() && row.at(x) != u'\t';
        return isFloor ? QStringView() : QStringView(row.text).sliced(x, 1);
    });
}

} // namespace pathlight
