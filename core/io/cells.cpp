#include "core/io/cells.h"

#include <cmath>

namespace pathlight {
namespace {

struct MarkerKind {
    std::vector<Point> Markers::*points;
    std::string_view symbols; // the first is the one written
    const char* name;
};

// Where markers share a cell, the one written is the last here.
constexpr std::array<MarkerKind, 3> markerKinds{{{&Markers::stations, "*", "stations"},
                                                 {&Markers::ends, "EeGg", "ends"},
                                                 {&Markers::starts, "Ss", "starts"}}};

const MarkerKind* findMarkerKind(QStringView cell) {
    for (const MarkerKind& kind : markerKinds) {
        if (cell.size() == 1 && kind.symbols.find(cell[0].toLatin1()) != std::string_view::npos) {
            return &kind;
        }
    }
    return nullptr;
}

std::optional<double> toNumber(QStringView cell) {
    bool isNumber = false;
    const double number = cell.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

bool looksLikeCell(QStringView text) {
    return text == u"." || text == u"#" || findMarkerKind(text) != nullptr || toNumber(text);
}

Spellings plainSpellings() {
    Spellings spellings{"#", "."};
    for (int weight = 2; weight <= maxWeight; ++weight) {
        spellings[weight] = std::to_string(weight);
    }
    return spellings;
}

QByteArray spellRow(const Grid& grid, const Markers& markers, int y, const Spellings& spellings,
                    std::string_view between) {
    std::vector<std::string_view> cells;
    cells.reserve(grid.width());
    for (const Weight weight : grid.row(y)) {
        cells.emplace_back(spellings[weight]);
    }
    for (const MarkerKind& kind : markerKinds) {
        for (const Point marker : markers.*kind.points) {
            if (marker.y == y) {
                cells[marker.x] = kind.symbols.substr(0, 1);
            }
        }
    }

    const std::size_t widest = spellings.back().size() + between.size();
    QByteArray text(qsizetype(cells.size() * widest), Qt::Uninitialized);
    char* end = text.data();
    for (const std::string_view cell : cells) {
        for (const std::string_view part : {cell, between}) {
            for (const char letter : part) {
                *end++ = letter;
            }
        }
    }
    text.truncate(end - text.data() - qsizetype(between.size()));
    return text;
}

MapBuilder::MapBuilder(Lines& lines, Zero zero) : lines_(lines) {
    for (int number = 1; number <= maxWeight; ++number) {
        numbers_[number] = zero == Zero::Open ? wall : number;
    }
    numbers_[0] = zero == Zero::Unset ? unusual : zero == Zero::Open ? 1 : wall;

    symbols_.fill(unusual);
    symbols_['.'] = 1;
    symbols_['#'] = wall;
    std::copy_n(numbers_.begin(), heaviestDigit + 1, &symbols_['0']);
}

Weight MapBuilder::unusualWeight(QStringView cell) {
    if (const MarkerKind* kind = findMarkerKind(cell)) {
        std::vector<Point>& points = map_.markers.*kind->points;
        if (points.size() == maxMarkers) {
            lines_.fail(
                QString("the %1 are past the limit of 200 markers of each kind").arg(kind->name));
        }
        points.push_back({column(), row()});
        return 1;
    }

    const std::optional<double> number = toNumber(cell);
    if (!number) {
        lines_.fail("unknown symbol " + describe(cell) +
                    "; use . for open, # for a wall, a number for a weight, S, E or *");
    }
    if (*number < 0 || *number > maxWeight || *number != std::floor(*number)) {
        lines_.fail("the weight " + describe(cell) + " is not a whole number from 1 to 255");
    }
    if (numbers_[int(*number)] == unusual) {
        throw AmbiguousZero(
            (lines_.place() + ": " + describe(cell) + " could be an open cell or a wall")
                .toStdString());
    }
    return Weight(numbers_[int(*number)]);
}

QString MapBuilder::describe(QStringView cell) const {
    return excerpt(cell) + " in column " + QString::number(column() + 1);
}

void MapBuilder::endRow() {
    if (y_ == 0) {
        firstLine_ = lines_.number();
        checkAt(lines_.place(), [&] { checkSize(column(), 1); });
        const int height = lines_.countRest(maxSide + 1);
        if (height > maxSide) {
            lines_.fail("the rows from here on are past the limit of 16,384 cells a side");
        }
        map_.grid = checkAt(lines_.place(), [&] { return Grid(column(), height); });
    }
    if (column() != map_.grid.width()) {
        lines_.fail(QString("this row is %1 cells wide, but the row on line %2 is %3")
                        .arg(column())
                        .arg(firstLine_)
                        .arg(map_.grid.width()));
    }
    if (y_ == map_.grid.height()) {
        lines_.fail("the file changed while it was being read");
    }
    map_.grid.write({0, y_++}, row_);
    row_.clear();
}

Map MapBuilder::finish() {
    return std::move(map_);
}

} // namespace pathlight
