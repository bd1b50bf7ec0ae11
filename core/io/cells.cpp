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
    if (isNumber && std::isfinite(number)) {
        return number;
    }
    const auto is = [&](QStringView word) { return cell.compare(word, Qt::CaseInsensitive) == 0; };
    return is(u"true") ? std::optional(1.0) : is(u"false") ? std::optional(0.0) : std::nullopt;
}

} // namespace

bool isWallSymbol(QChar symbol) {
    return QStringView(u"#Xx%█").contains(symbol);
}

bool looksLikeCell(QStringView text) {
    return text == u"." || (text.size() == 1 && isWallSymbol(text[0])) ||
           findMarkerKind(text) != nullptr || toNumber(text);
}

void refuseEllipsis(const Cursor& cursor, QStringView text) {
    if (text == u"..." || text == u"…") {
        cursor.fail(excerpt(text) + " stands for cells that were left out in printing; write the "
                                    "whole array, as with tolist(), savetxt or to_csv");
    }
}

Spellings plainSpellings() {
    Spellings spellings{"#", "."};
    for (int weight = 2; weight <= maxWeight; ++weight) {
        spellings[weight] = std::to_string(weight);
    }
    return spellings;
}

Spellings bracketedSpellings() {
    Spellings spellings = plainSpellings();
    for (int weight = heaviestDigit + 1; weight <= maxWeight; ++weight) {
        spellings[weight] = '(' + spellings[weight] + ')';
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

MapBuilder::MapBuilder(const Cursor& cursor, int height, Zero zero, Letters letters)
    : cursor_(cursor), height_(height), letters_(letters) {
    for (int number = 1; number <= maxWeight; ++number) {
        numbers_[number] = zero == Zero::Open ? wall : number;
    }
    numbers_[0] = zero == Zero::Unset ? unusual : zero == Zero::Open ? 1 : wall;

    symbols_.fill(unusual);
    symbols_['.'] = 1;
    std::copy_n(numbers_.begin(), heaviestDigit + 1, &symbols_['0']);
}

void MapBuilder::addEach(QStringView symbols) {
    for (const QChar& symbol : symbols) {
        const int weight = symbolWeight(symbol);
        row_.push_back(weight != unusual ? Weight(weight) : unusualWeight({&symbol, 1}));
    }
}

Weight MapBuilder::unusualWeight(QStringView cell) {
    if (const MarkerKind* kind = findMarkerKind(cell)) {
        std::vector<Point>& points = map_.markers.*kind->points;
        if (points.size() == maxMarkers) {
            cursor_.fail(
                QString("the %1 are past the limit of 200 markers of each kind").arg(kind->name));
        }
        points.push_back({column(), row()});
        return 1;
    }

    if (cell.size() == 1 && isWallSymbol(cell[0])) {
        addWall(cell[0]);
        return wall;
    }
    if (letters_ == Letters::MarkEnds && (cell == u"A" || cell == u"B")) {
        addLetter(cell[0]);
        return 1;
    }

    const std::optional<double> number = toNumber(cell);
    if (!number) {
        refuseEllipsis(cursor_, cell);
        cursor_.fail("unknown symbol " + describe(cell) +
                     "; use . for open, # for a wall, a number for a weight, S, E or *");
    }
    if (*number < 0 || *number > maxWeight || *number != std::floor(*number)) {
        cursor_.fail("the weight " + describe(cell) + " is not a whole number from 1 to 255");
    }
    if (numbers_[int(*number)] == unusual) {
        throw AmbiguousZero(
            (cursor_.place() + ": " + describe(cell) + " could be an open cell or a wall")
                .toStdString());
    }
    return Weight(numbers_[int(*number)]);
}

// Beside #, an X is as likely a goal or a step of a path.
void MapBuilder::addWall(QChar symbol) {
    if (!wallSymbol_.isNull() && symbol.toUpper() != wallSymbol_.toUpper()) {
        cursor_.fail(describe(QString(symbol)) +
                     " could be a wall or a mark, since the map also has " +
                     excerpt(QString(wallSymbol_)) + "; write every wall the same way");
    }
    wallSymbol_ = symbol;
    if (symbol.unicode() < symbols_.size()) {
        symbols_[symbol.unicode()] = wall;
    }
}

void MapBuilder::addLetter(QChar letter) {
    std::optional<Point>& point = letter == u'A' ? a_ : b_;
    letterFault_ =
        cursor_.place() + ": unknown symbol " + describe(QString(letter)) +
        "; A and B are the start and the end only in a map with one of each, and no S or E";
    if (point) {
        throw InputError(letterFault_.toStdString());
    }
    point = {column(), row()};
}

QString MapBuilder::describe(QStringView cell) const {
    return excerpt(cell) + " in column " + QString::number(column() + 1);
}

void MapBuilder::endRow() {
    if (y_ == 0) {
        firstLine_ = cursor_.number();
        checkAt(cursor_.place(), [&] { checkSize(column(), 1); });
        if (height_ > maxSide) {
            cursor_.fail("the rows from here on are past the limit of 16,384 cells a side");
        }
        map_.grid = checkAt(cursor_.place(), [&] { return Grid(column(), height_); });
    }
    if (column() != map_.grid.width()) {
        cursor_.fail(QString("this row is %1 cells wide, but the row on line %2 is %3")
                         .arg(column())
                         .arg(firstLine_)
                         .arg(map_.grid.width()));
    }
    if (y_ == map_.grid.height()) {
        cursor_.fail("the file changed while it was being read");
    }
    map_.grid.write({0, y_++}, row_);
    row_.clear();
}

Map MapBuilder::finish() {
    if (y_ != height_) {
        cursor_.fail("the file changed while it was being read");
    }
    if (a_ || b_) {
        Markers& markers = map_.markers;
        if (!a_ || !b_ || !markers.starts.empty() || !markers.ends.empty()) {
            throw InputError(letterFault_.toStdString());
        }
        markers.starts = {*a_};
        markers.ends = {*b_};
    }
    return std::move(map_);
}

} // namespace pathlight
