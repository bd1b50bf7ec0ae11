#include "core/io/text_grid.h"

#include "core/io/cells.h"
#include "core/io/heading.h"

#include <QBuffer>

#include <algorithm>

namespace pathlight {
namespace {

bool isSpace(QChar letter) {
    return letter.isSpace();
}

// Once spaces part the cells, "12" is one weight and not two.
void addSpacedCells(MapBuilder& builder, QStringView row) {
    for (auto cell = row.begin(); cell != row.end();) {
        const auto end = std::find_if(cell, row.end(), isSpace);
        builder.add(QStringView(cell, end));
        cell = std::find_if_not(end, row.end(), isSpace);
    }
}

void addCells(MapBuilder& builder, QStringView row) {
    if (std::ranges::any_of(row, [](QChar letter) { return isSpace(letter); })) {
        addSpacedCells(builder, row);
        return;
    }
    for (const QChar& symbol : row) {
        builder.add(QStringView(&symbol, 1));
    }
}

} // namespace

Map readTextGrid(Lines& lines, Zero zero) {
    lines.restart();
    const std::vector<Heading> headings = skipHeadings(lines);
    MapBuilder builder(lines, zero);
    do {
        addCells(builder, lines.text().trimmed());
        builder.endRow();
    } while (lines.next());
    Map map = builder.finish();

    for (const Heading& heading : headings) {
        if (heading.text.size() == map.grid.width() && !heading.text.contains(' ')) {
            refuse(heading.place, excerpt(heading.text) + " is as wide as the map, so it could be "
                                                          "a title or a row of unknown symbols");
        }
    }
    return map;
}

void writeTextGrid(QIODevice& out, const Map& map) {
    Spellings spellings = plainSpellings();
    std::fill(spellings.begin() + heaviestDigit + 1, spellings.end(), spellings[heaviestDigit]);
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
