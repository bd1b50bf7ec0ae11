#include "core/io/heading.h"

#include "core/io/cells.h"

#include <QRegularExpression>

#include <set>

namespace pathlight {
namespace {

constexpr std::size_t mostHeadings = 10;
constexpr qsizetype enoughToJudge = 2000; // characters

// "Level 1" has words. A row in some other program's symbols, such as "XXXX" or "..ooX", has none.
bool hasWords(const QString& line) {
    static const QRegularExpression word(R"(\p{L}{3})");
    static const QRegularExpression runOfCells(R"([.#] ?\.|\. ?#)");
    std::set<QChar> letters;
    for (const QChar letter : line) {
        if (letter.isLetter() && !looksLikeCell(QString(letter))) {
            letters.insert(letter);
        }
    }
    return letters.size() >= 2 && line.contains(word) && !line.contains(runOfCells);
}

bool isHeading(QString line) {
    if (line.startsWith("sep=", Qt::CaseInsensitive)) {
        return true; // a hint for Excel
    }
    static const QRegularExpression separator("[,;\t]");
    std::set<QString> labels;
    std::size_t fields = 0;
    for (const QString& field : line.remove('"').split(separator)) {
        const QString text = field.trimmed();
        if (text.isEmpty()) {
            continue;
        }
        ++fields;
        // E, G and S are cells, but they also name columns.
        if (looksLikeCell(text) && !text[0].isLetter()) {
            return false;
        }
        if (!looksLikeCell(text) && (text[0].isLetter() || hasWords(text))) {
            labels.insert(text);
        }
    }
    // A title is one field. Column names differ from each other, as "wall,wall,open" does not.
    return fields == 1 ? hasWords(line) : labels.size() >= 2 && labels.size() * 10 > fields * 7;
}

} // namespace

std::vector<Heading> skipHeadings(Lines& lines) {
    std::vector<Heading> headings;
    while (headings.size() <= mostHeadings && lines.next()) {
        const QString text = lines.text().trimmed().left(enoughToJudge).toString();
        if (!isHeading(text)) {
            return headings;
        }
        headings.push_back({text, lines.place()});
    }
    if (headings.empty()) {
        lines.fail("there is no map here: the text is empty");
    }
    refuse(headings[0].place,
           excerpt(headings[0].text) + " is not a row of a map, and none follows");
}

} // namespace pathlight
