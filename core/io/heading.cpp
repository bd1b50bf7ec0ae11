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
// so they must run as the alphabet does.
bool areNames(const QStringList& fields) {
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

} // namespace

std::vector<Heading> skipHeadings(Lines& lines) {
    std::vector<Heading> headings;
    int firstRow = 0; // an empty row of a sheet is the first, unless a heading follows it
    int emptyRows = 0;
    while (headings.size() <= mostHeadings && emptyRows <= maxSide && lines.next()) {
        const QString text = lines.text().trimmed().left(enoughToJudge).toString();
        if (isHeading(text)) {
            headings.push_back({lines.text().toString(), lines.number()});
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
