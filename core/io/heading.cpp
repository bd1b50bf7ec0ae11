#include "core/io/heading.h"

#include "core/io/cells.h"
#include "core/io/fields.h"

#include <QRegularExpression>

#include <set>

namespace pathlight {
namespace {

constexpr std::size_t mostHeadings = 10;
constexpr qsizetype enoughToJudge = 2000; // characters

// "Level 1" has words. A row in some other program's symbols, such as "WWWW" or "..ooW", has none,
// and nor has a cell that is written as a word.
bool hasWords(const QString& line) {
    static const QRegularExpression word(R"(\p{L}{3})");
    static const QRegularExpression cells(
        R"([.#] ?\.|\. ?#|^[ AB]*[#Xx%█][#Xx%█ ABSEG*]*$|)"
        R"(^(?i:[\W\d]*(wall|open|start|end|goal|true|false))+\W*$|)"
        R"((?i:true|false)\s+(?i:true|false))");
    std::set<QChar> letters;
    for (const QChar letter : line) {
        if (letter.isLetter() && !looksLikeCell(QString(letter))) {
            letters.insert(letter);
        }
    }
    return letters.size() >= 2 && line.contains(word) && !line.contains(cells);
}

// Column names differ from each other, as "wall,wall,open" does not. Single letters could be cells,
// so they must run as the alphabet does, after any that names an index.
bool areNames(QStringList fields) {
    if (fields.size() >= 3 && fields[0].size() == 1 && fields[0][0].isLetter() &&
        !looksLikeCell(fields[0]) && (fields.size() > 3 || fields[0].toLower() == "y")) {
        fields.removeFirst();
    }
    std::set<QString> names;
    std::optional<char16_t> nextLetter;
    for (const QString& field : fields) {
        const bool isLetter = field.size() == 1 && field[0].isLetter();
        if (isLetter ? field[0] != nextLetter.value_or(field[0].unicode()) : looksLikeCell(field)) {
            return false;
        }
        if (isLetter) {
            nextLetter = field[0].unicode() + 1;
        }
        if (!looksLikeCell(field) && (field[0].isLetter() || hasWords(field))) {
            names.insert(field);
        }
    }
    return names.size() >= 2 && std::ssize(names) * 10 > fields.size() * 7;
}

QStringList writtenFields(QString line) {
    static const QRegularExpression separator(R"(\s*[,;\t]\s*)");
    return line.remove('"').trimmed().split(separator, Qt::SkipEmptyParts);
}

bool isHeading(const QString& line) {
    static const QRegularExpression numbered(R"(^([-#=*~])\1+ +\d+ +\1{2,}$)"); // ### 1 ###
    if (line.contains(numbered)) {
        return true;
    }
    if (line.startsWith("sep=", Qt::CaseInsensitive)) {
        return true; // a hint for Excel
    }
    const QStringList fields = writtenFields(line);
    if (fields.size() != 1) {
        return areNames(fields);
    }
    // "A B" is a row of a maze.
    const QStringList spaced = fields[0].simplified().split(' ', Qt::SkipEmptyParts);
    return hasWords(fields[0]) || (spaced != QStringList{"A", "B"} && areNames(spaced));
}

QStringList cellsOf(QStringView line) {
    const QString text = line.trimmed().left(enoughToJudge).toString();
    const QStringList fields = writtenFields(text);
    return fields.size() == 1 ? Fields().split(text) : fields;
}

// Where cells can be given costs, "grass,road" or "ffwr" is a row if each has one, or if the next
// line is as long and has one of them too.
bool isRowOfKinds(Lines& lines, const ReadOptions& options) {
    if (options.costs.empty() && !options.draft) {
        return false;
    }
    QStringList cells = cellsOf(lines.text());
    const qsizetype count = cells.size();
    cells.removeIf(looksLikeCell);
    const auto isGiven = [&](const QString& cell) {
        return costGiven(options.costs, cell.toStdString()).has_value();
    };
    const int line = lines.number();
    const QStringList next = lines.next() ? cellsOf(lines.text()) : QStringList();
    lines.returnTo(line);
    const auto recurs = [&](const QString& cell) { return next.contains(cell); };
    return !cells.isEmpty() && (std::ranges::all_of(cells, isGiven) ||
                                (next.size() == count && std::ranges::any_of(cells, recurs)));
}

// Two numbers are cells above a row of two cells, and column numbers if they begin to count.
std::optional<QSize> statedSize(Lines& lines) {
    static const QRegularExpression pair(R"(^ *(?!0|1\D+2\b)(\d{1,5})(?: +| *, *)(\d{1,5}) *$)");
    static const QRegularExpression separator("[,;\t]");
    const QRegularExpressionMatch match = pair.match(lines.text().left(enoughToJudge).toString());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const int line = lines.number();
    bool isSize = lines.next();
    if (isSize) {
        const QString row = lines.text().trimmed().left(enoughToJudge).toString();
        const QStringList cells =
            row.contains(separator) ? row.split(separator) : Fields().split(row);
        const auto isWalls = [](const QString& cell) {
            return cell.size() > 1 && isWallSymbol(cell[0]);
        };
        isSize = cells.size() > 2 || std::ranges::any_of(cells, isWalls);
    }
    lines.returnTo(line);
    return isSize ? std::optional(QSize(match.captured(1).toInt(), match.captured(2).toInt()))
                  : std::nullopt;
}

} // namespace

bool isRemark(QStringView line) {
    static const QRegularExpression cells("(?i)true|false|%");
    const QString text = line.trimmed().left(enoughToJudge).toString();
    return hasWords(text) && !text.contains(cells);
}

std::vector<Heading> skipHeadings(Lines& lines, const ReadOptions& options) {
    std::vector<Heading> headings;
    int firstRow = 0; // an empty row of a sheet is the first, unless a heading follows it
    int emptyRows = 0;
    while (headings.size() <= mostHeadings && emptyRows <= maxSide && lines.next()) {
        const QString text = lines.text().trimmed().left(enoughToJudge).toString();
        if (const std::optional<QSize> size = statedSize(lines);
            size || (isHeading(text) && !isRowOfKinds(lines, options))) {
            headings.push_back({lines.text().toString(), lines.number(), size});
            firstRow = 0;
            continue;
        }
        firstRow = firstRow == 0 ? lines.number() : firstRow;
        if (!writtenFields(text).isEmpty()) {
            break;
        }
        ++emptyRows;
    }
    if (firstRow != 0) {
        lines.returnTo(firstRow);
        return headings;
    }
    if (headings.empty()) {
        lines.fail("there is no map here: the text is empty");
    }
    refuse(lineOf(lines.name(), headings[0].line),
           excerpt(headings[0].text.trimmed()) + " is not a row of a map, and none follows");
}

} // namespace pathlight
