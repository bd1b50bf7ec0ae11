#include "core/io/expansions.h"

#include "core/io/foreign.h"
#include "core/io/lines.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>
#include <optional>

namespace pathlight {
namespace {

constexpr int mostHeadings = 100'000; // lines of words before the first cell

std::optional<int> wholeNumber(double value) {
    return std::abs(value) < 1e9 && value == std::trunc(value) ? std::optional(int(value))
                                                               : std::nullopt;
}

std::vector<Point> cellsOfEvents(const QString& path, const QJsonArray& events,
                                 const QStringList& types) {
    std::vector<Point> cells;
    for (qsizetype index = 0; index < events.size(); ++index) {
        const QJsonObject event = events[index].toObject();
        const auto coordinate = [&](const QString& key) {
            const auto value = wholeNumber(event[key].toDouble(qQNaN()));
            if (!value) {
                refuse(shownName(path) + ", event " + QString::number(index + 1),
                       '"' + key + "\" must be a whole number");
            }
            return *value;
        };
        if (types.contains(event["type"].toString())) {
            cells.push_back({coordinate("x"), coordinate("y")});
        }
    }
    return cells;
}

std::vector<Point> readPosthoc(QIODevice& device, const QString& path) {
    const QString noEvents = "this JSON is no Posthoc trace: it has no list of \"events\"";
    if (!holds(device, QRegularExpression("\"events\""))) {
        refuse(path, noEvents); // before a large file of another kind is parsed
    }
    const QByteArray text = readUtf8(device);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        refuse(lineOf(path, text.left(error.offset).count('\n') + 1),
               "the JSON is damaged or cut short: " + error.errorString());
    }
    if (!document["events"].isArray()) {
        refuse(path, noEvents);
    }
    const QJsonArray events = document["events"].toArray();
    const std::vector<Point> cells = cellsOfEvents(path, events, {"expanding", "expand"});
    // Some programs log only the moment that they close a cell, which gives the same order.
    return cells.empty() ? cellsOfEvents(path, events, {"closing", "close"}) : cells;
}

struct Line {
    std::vector<Point> cells;
    QString words; // the letters around them
};

Line parseLine(const QString& text) {
    static const QString number = R"(["']?([-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)["']?)";
    static const QString pair =
        R"((?:"?x"?\s*[=:]\s*)?)" + number + R"([\s,;|]+(?:"?y"?\s*[=:]\s*)?)" + number;
    static const QRegularExpression bare(R"(^[\s,;|]*)" + pair + R"([\s,;|]*$)");
    static const QRegularExpression bracketed(R"([(\[{]\s*)" + pair + R"(\s*[)\]}])");
    static const QRegularExpression nonLetters(R"(\PL+)");

    Line line;
    const QRegularExpression& form = text.contains(bare) ? bare : bracketed;
    for (const QRegularExpressionMatch& match : form.globalMatch(text)) {
        // NumPy saves even whole numbers as 3.0e+00.
        const auto x = wholeNumber(match.capturedView(1).toDouble());
        const auto y = wholeNumber(match.capturedView(2).toDouble());
        if (!x || !y) {
            return {};
        }
        line.cells.push_back({*x, *y});
    }
    line.words = QString(text).remove(form).remove(nonLetters);
    return line;
}

std::vector<Point> readLines(Lines& lines) {
    // Separators, comments and code fences; but "#N/A,3" is a spreadsheet's damaged cell.
    static const QRegularExpression filler(R"(^[\s,;|"\[\]]*(#(?![A-Z]\S*[,;]).*|//.*)?$)");
    static const QRegularExpression heading(R"(^(?!\S*[,;]\s*\d+$)\W*\pL)"); // but not "NaN,3"

    std::vector<Point> cells;
    std::optional<QString> label;
    int headings = 0;
    while (headings <= mostHeadings && lines.next()) {
        const QString content = lines.text().toString().simplified();
        if (content.contains(filler)) {
            continue;
        }
        const Line line = parseLine(content);
        if (line.cells.empty() && cells.empty() && content.contains(heading)) {
            ++headings;
            continue;
        }
        if (line.cells.empty() || (line.cells.size() > 1 && !line.words.isEmpty())) {
            lines.fail(excerpt(content) + " is not one cell; write two whole numbers, such as 3,4");
        }
        // "Start (0, 0)" among "Expanding (0, 0)" is some other message, and no expansion.
        if (line.words != label.value_or(line.words)) {
            lines.fail(excerpt(content) +
                       " is worded unlike the cells above; list only expansions");
        }
        label = line.words;
        cells.insert(cells.end(), line.cells.begin(), line.cells.end());
    }
    if (cells.empty() && headings > 0) {
        refuse(lines.name(), "no line is a cell; write one a line, such as 3,4");
    }
    return cells;
}

Printout read(QIODevice& device, const QString& name, const Map& /*map*/) {
    static const QRegularExpression json(R"(^\s*\{\s*(?!"x")["}])");
    refuseForeign(device, name);
    if (readHead(device).contains(json)) {
        return {readPosthoc(device, name)};
    }
    // A whole list may be printed as one line.
    Lines lines(device, name, {50'000'000, "50 million characters"});
    return {readLines(lines)};
}

} // namespace

Printout readPrintout(const QString& path, const Map& map) {
    return read(*openFile(path), path, map);
}

Printout parsePrintout(const QByteArray& text, const QString& name, const Map& map) {
    QBuffer buffer;
    buffer.setData(text);
    buffer.open(QIODevice::ReadOnly);
    return read(buffer, name, map);
}

} // namespace pathlight
