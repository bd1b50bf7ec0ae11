#include "core/io/text_grid.h"

#include "core/io/cells.h"
#include "core/io/maze.h"
#include "core/io/stars.h"

#include <QBuffer>

#include <algorithm>
#include <cmath>

namespace pathlight {
namespace {

Map readRows(Lines& lines, const TextBody& body, const ReadOptions& options) {
    const int firstRow = lines.number();
    if (std::optional<Map> maze = body.isLabelled ? std::nullopt : readMaze(lines, body, options)) {
        return std::move(*maze);
    }
    lines.returnTo(firstRow);
    const Fields fields;
    MapBuilder builder(lines, body.height, options, Letters::MarkEnds);
    do {
        if (body.hasGaps) {
            fields.forEach(body.cellsOf(lines.text(), fields),
                           [&](QStringView cell) { builder.add(cell); });
        } else {
            builder.addEach(lines.text().trimmed());
        }
        builder.endRow();
    } while (lines.next());
    return builder.finish();
}

// "##### the top" has five, and "### 1 ###" nine.
qsizetype cellsBeforeWords(const QString& heading) {
    qsizetype cells = 0;
    for (const QString& word : heading.simplified().split(' ')) {
        if (!std::ranges::all_of(word, [](QChar symbol) { return looksLikeCell({&symbol, 1}); })) {
            return cells;
        }
        cells += word.size();
    }
    return heading.size();
}

} // namespace

Map readTextGrid(Lines& lines, const ReadOptions& options) {
    const TextBody body = findBody(lines, Fields(), options);
    Map map = readRows(lines, body, options);
    for (const Heading& heading : body.headings) {
        const QString text = heading.text.trimmed();
        if (!heading.size &&
            (text.contains(' ') ? cellsBeforeWords(text) : text.size()) == map.grid.width()) {
            refuse(lineOf(lines.name(), heading.line), excerpt(text) +
                                                           " is as wide as the map, so it could be "
                                                           "a title or a row of unknown symbols");
        }
    }
    checkWhole(lines.name(), body, map);
    return map;
}

void writeTextGrid(QIODevice& out, const Map& map) {
    if (isFramedByStars(map)) {
        out.write(QByteArray(starsTitle) + '\n');
    }
    const Spellings digits = plainSpellings();
    Spellings spellings = digits;
    for (int weight = 1; weight <= maxWeight; ++weight) {
        const long nearest = std::lround(map.grid.unit().toCost(weight));
        spellings[weight] = digits[std::clamp<long>(nearest, 1, heaviestDigit)];
    }
    for (int y = 0; y < map.grid.height(); ++y) {
        out.write(spellRow(map.grid, map.markers, y, spellings) + '\n');
    }
}

QString toTextGrid(const Map& map) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeTextGrid(buffer, map);
    return QString::fromLatin1(buffer.data());
}

} // namespace pathlight
