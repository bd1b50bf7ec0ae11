#include "core/io/array.h"

#include "core/io/cells.h"
#include "core/io/stars.h"
#include "core/io/statement.h"
#include "core/io/text_grid.h"

#include <QBuffer>
#include <QRegularExpression>

namespace pathlight {
namespace {

using Kind = Token::Kind;

constexpr qint64 longestPreamble = 1 << 16; // characters

enum class Form : std::uint8_t {
    Lists,   // [[0, 1], [0, 0]]
    Strings, // ["S#", ".E"]
    Loose    // [0, 1] [0, 0], as a loop prints the rows
};

struct Opening {
    Form form = Form::Lists;
    QString declaration; // the code just before it, without spaces
    Statement statement;
};

[[noreturn]] void refuseCode(const Tokens& tokens) {
    tokens.fail("this code could change the array; keep only the array");
}

// Or a missing value, which is then refused by name.
bool isCell(const Token& token) {
    static const QStringList missing{"null", "none", "nan", "inf", "infinity"};
    return token.kind == Kind::String ||
           (token.kind == Kind::Word &&
            (looksLikeCell(token.text) || missing.contains(token.text, Qt::CaseInsensitive)));
}

// A lone pair of round brackets is more likely a call, as in zeros((3, 3)) or array([1, 2]).
std::optional<Form> formAt(const Tokens& tokens, bool afterName) {
    if (!tokens.at(Kind::Open) || (tokens.peek().is('(') && afterName)) {
        return std::nullopt;
    }
    if (tokens.peek(1).kind == Kind::Open && isCell(tokens.peek(2))) {
        return Form::Lists;
    }
    const bool listsStrings =
        tokens.peek(1).kind == Kind::String && tokens.peek(1).text.size() > 1 &&
        !tokens.peek().is('(') &&
        (tokens.peek(2).kind == Kind::Comma || tokens.peek(2).kind == Kind::String ||
         (!afterName && tokens.peek(2).kind == Kind::Close));
    return listsStrings ? std::optional(Form::Strings) : std::nullopt;
}

std::optional<Opening> findOpening(Tokens& tokens) {
    const bool beginsWithRow = tokens.at(Kind::Open) && isCell(tokens.peek(1)) &&
                               (tokens.peek(2).kind == Kind::Comma || isCell(tokens.peek(2)));
    QString before;
    Statement statement;
    bool afterName = false;
    for (; !tokens.at(Kind::End) && tokens.offset() < longestPreamble; tokens.advance()) {
        statement.readBefore(tokens.peek());
        if (const std::optional<Form> form = formAt(tokens, afterName)) {
            if (!statement.open()) {
                refuseCode(tokens);
            }
            return Opening{*form, before, statement};
        }
        if (beginsWithRow) {
            return Opening{Form::Loose, {}, {}};
        }
        before = before.right(40) + tokens.peek().text;
        afterName = tokens.at(Kind::Word);
    }
    return std::nullopt;
}

[[noreturn]] void refuseToken(const Tokens& tokens) {
    if (tokens.at(Kind::End)) {
        tokens.fail("the array is cut short: its brackets are not closed");
    }
    refuseEllipsis(tokens, tokens.peek().text);
    tokens.fail(excerpt(tokens.peek().text) +
                " does not belong here; an array is a list of rows, with every cell written out");
}

// Visits the items up to the closing bracket, which have commas between all of them or none.
template <class Visit>
void forEachItem(Tokens& tokens, Visit visit) {
    const char16_t closer = tokens.peek().is('[') ? ']' : tokens.peek().is('{') ? '}' : ')';
    tokens.advance();
    std::optional<bool> hasCommas;
    while (!tokens.peek().is(closer)) {
        visit();
        const bool comma = tokens.at(Kind::Comma);
        if (!tokens.peek().is(closer) && comma != hasCommas.value_or(comma)) {
            if (comma || tokens.at(Kind::Open) || tokens.at(Kind::String) ||
                (isCell(tokens.peek()) && !tokens.peek().is('*'))) {
                tokens.fail("a comma is missing before this point: the list has commas between "
                            "only some of its items");
            }
            refuseToken(tokens);
        }
        hasCommas = comma;
        if (comma) {
            tokens.advance();
        }
    }
    tokens.advance();
}

template <class VisitCell, class EndRow>
void forEachCell(Tokens& tokens, Form form, VisitCell visitCell, EndRow endRow) {
    const auto readRow = [&] {
        if (!tokens.at(Kind::Open)) {
            refuseToken(tokens);
        }
        int line = tokens.number();
        forEachItem(tokens, [&] {
            if (!tokens.at(Kind::Word) && !tokens.at(Kind::String)) {
                refuseToken(tokens);
            }
            visitCell(QStringView(tokens.peek().text).trimmed());
            line = tokens.number();
            tokens.advance();
        });
        const int nextLine = tokens.number();
        tokens.setLine(line); // to blame for the row's width
        endRow();
        tokens.setLine(nextLine);
    };
    if (form == Form::Lists) {
        forEachItem(tokens, readRow);
        return;
    }
    while (!tokens.at(Kind::End)) {
        readRow();
        if (tokens.at(Kind::Comma)) {
            tokens.advance();
        }
    }
}

// Gives whether there is any code after the array. None of it may compete with it or change it.
bool checkRest(Tokens& tokens, Statement statement) {
    bool hasCode = false;
    for (bool afterName = false; !tokens.at(Kind::End); tokens.advance()) {
        if (formAt(tokens, afterName)) {
            tokens.fail(
                "a second array or a third dimension begins here; keep only the map's rows");
        }
        if (!statement.readAfter(tokens)) {
            refuseCode(tokens);
        }
        afterName = tokens.at(Kind::Word);
        hasCode = hasCode || afterName;
    }
    return hasCode;
}

// C fills out a short initialiser with zeros, which are cells that the text does not show.
void checkDeclaredSize(const QString& place, const Opening& opening, int width, int height) {
    static const QRegularExpression size(R"(\[(\w*)\]\[(\w+)\]=?$)");
    const QRegularExpressionMatch match = size.match(opening.declaration);
    const auto differs = [&](int group, int written) {
        return match.captured(group).toInt() != 0 && match.captured(group).toInt() != written;
    };
    if (differs(1, height) || (opening.form != Form::Strings && differs(2, width))) {
        refuse(place, QString("the array is declared as %1, but %2 rows of %3 are written")
                          .arg(match.captured().remove('='))
                          .arg(height)
                          .arg(width));
    }
}

Map readStrings(Tokens& tokens, const Opening& opening, const ReadOptions& options) {
    const QString place = tokens.place();
    QByteArray text;
    int height = 0;
    forEachItem(tokens, [&] {
        if (!tokens.at(Kind::String)) {
            refuseToken(tokens);
        }
        text += tokens.peek().text.toUtf8() + '\n';
        if (++height > maxSide || text.size() > 3 * maxCells) {
            tokens.fail("the rows are past the limit of 16,384 cells a side or 100 million in all");
        }
        tokens.advance();
    });
    checkRest(tokens, opening.statement);

    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    Lines lines(buffer, "the strings of " + shownName(tokens.name()));
    Map map = readTextGrid(lines, options);
    if (map.grid.height() != height) {
        refuse(place, "some of these strings are no rows of a map");
    }
    checkDeclaredSize(place, opening, map.grid.width(), height);
    return map;
}

// The first pass, so that the size is checked before anything large is made. Gives the height.
int measure(Tokens& tokens, const Opening& opening) {
    const QString place = tokens.place();
    const bool hasTuples = tokens.peek(opening.form == Form::Lists ? 1 : 0).is('(');
    int width = 0;
    int height = 0;
    int cells = 0;
    forEachCell(
        tokens, opening.form,
        [&](QStringView cell) {
            refuseEllipsis(tokens, cell);
            if (++cells > maxSide) {
                tokens.fail("this row is past the limit of 16,384 cells a side");
            }
        },
        [&] {
            width = std::max(width, std::exchange(cells, 0));
            checkAt(place, [&] { checkSize(width, ++height); });
        });
    const bool hasCode = checkRest(tokens, opening.statement);
    if (opening.form == Form::Loose && height == 1) {
        refuse(place, "this list is flat, so the map's width is unknown; put each row in brackets");
    }
    if (width == 2 && (hasTuples || hasCode)) {
        refuse(place, "this looks like a list of x,y pairs, not the rows of a map");
    }
    checkDeclaredSize(place, opening, width, height);
    return height;
}

} // namespace

std::optional<Map> readArray(QIODevice& device, const QString& name, const ReadOptions& options) {
    Tokens first(device, name);
    const std::optional<Opening> opening = findOpening(first);
    if (!opening) {
        return std::nullopt;
    }
    if (opening->form == Form::Strings) {
        return readStrings(first, *opening, options);
    }
    const int height = measure(first, *opening);

    Tokens tokens(device, name);
    findOpening(tokens);
    MapBuilder builder(tokens, height, options, Letters::MarkEnds);
    forEachCell(
        tokens, opening->form, [&](QStringView cell) { builder.add(cell); },
        [&] { builder.endRow(); });
    Map map = builder.finish();
    if (isFramedByStars(map)) {
        refuse(name, "the * around this map could be walls or stations; write # for each wall");
    }
    return map;
}

} // namespace pathlight
