#include "core/io/moving_ai.h"

#include "core/io/cells.h"

namespace pathlight {
namespace {

constexpr int longestHeader = 20; // lines, with room for a title
constexpr int unknown = -1;

constexpr std::array<int, 128> weightOfSymbol = [] {
    std::array<int, 128> weights{};
    weights.fill(unknown);
    for (const char ground : std::string_view(".GSEgse")) {
        weights[ground] = 1;
    }
    for (const char obstacle : std::string_view("@OTWotw")) {
        weights[obstacle] = wall;
    }
    return weights;
}();

// Reads up to the line "map", and gives an open grid of the declared size.
Grid readHeader(Lines& lines) {
    std::optional<qint64> width;
    std::optional<qint64> height;
    for (int count = 0; count < longestHeader && lines.next(); ++count) {
        const QString line = lines.text().toString().simplified().toLower();
        const QString key = line.section(' ', 0, 0);
        const QString value = line.section(' ', 1);
        if (key == "width" || key == "height") {
            bool isWhole = false;
            (key == "width" ? width : height) = value.toLongLong(&isWhole);
            if (!isWhole) {
                lines.fail("the " + key + " " + excerpt(value) + " is not a whole number in range");
            }
            if (width && height) {
                checkAt(lines.place(), [&] { checkSize(*width, *height); });
            }
        } else if (line == "map" && (width || height)) {
            if (!width || !height) {
                lines.fail(width ? "the header gives no height" : "the header gives no width");
            }
            return {int(*width), int(*height)};
        } else if (key != "type" && (width || height)) {
            break;
        }
    }
    lines.fail("a Moving AI header needs the lines \"height H\", \"width W\" and \"map\"");
}

void readRow(const Lines& lines, std::vector<Weight>& row) {
    row.clear();
    for (const QChar symbol : lines.text()) {
        const bool isAscii = symbol.unicode() < weightOfSymbol.size();
        const int weight = isAscii ? weightOfSymbol[symbol.unicode()] : unknown;
        if (weight != unknown) {
            row.push_back(Weight(weight));
        } else if (!symbol.isSpace()) {
            lines.fail("unknown symbol " + excerpt(QString(symbol)) + " in column " +
                       QString::number(row.size() + 1) +
                       "; a Moving AI map has . G S E @ O T and W");
        }
    }
}

} // namespace

Grid readMovingAi(Lines& lines) {
    Grid grid = readHeader(lines);
    std::vector<Weight> row;
    for (int y = 0; y < grid.height(); ++y) {
        if (!lines.next()) {
            lines.fail(QString("the file ends after %1 of its %2 rows").arg(y).arg(grid.height()));
        }
        readRow(lines, row);
        if (std::ssize(row) != grid.width()) {
            lines.fail(QString("this row is %1 cells wide, but the header's width is %2")
                           .arg(row.size())
                           .arg(grid.width()));
        }
        grid.write({0, y}, row);
    }
    if (lines.next()) {
        lines.fail(
            QString("there are more rows than the header's height of %1").arg(grid.height()));
    }
    return grid;
}

void writeMovingAi(QIODevice& out, const Grid& grid) {
    Spellings spellings;
    spellings.fill(".");
    spellings[wall] = '@';
    out.write(QString("type octile\nheight %1\nwidth %2\nmap\n")
                  .arg(grid.height())
                  .arg(grid.width())
                  .toLatin1());
    for (int y = 0; y < grid.height(); ++y) {
        out.write(spellRow(grid, {}, y, spellings) + '\n');
    }
}

} // namespace pathlight
