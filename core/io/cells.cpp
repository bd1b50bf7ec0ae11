#include "core/io/cells.h"

#include "core/io/tiled_data.h"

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

// Tiled's CSV export keeps a tile's flips in the top bits of its id, which it writes with a sign.
double withoutFlips(double number) {
    // So that no other program's "infinity" passes for a tile.
    constexpr tiled::Gid mostTiles = 1 << 20;
    if (number != std::floor(number) || std::abs(number) > std::ldexp(1, 31)) {
        return number;
    }
    const tiled::Gid id = tiled::unflipped(tiled::Gid(std::int64_t(number)));
    return id < mostTiles ? id : number;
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

Spellings plainSpellings(Unit unit) {
    Spellings spellings{"#"};
    for (int weight = 1; weight <= maxWeight; ++weight) {
        spellings[weight] = unit.toCost(weight) == 1 ? "." : cellCostText(unit.toCost(weight));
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

std::vector<double> costsIn(const Grid& grid) {
    std::array<bool, maxWeight + 1> isUsed{};
    for (int y = 0; y < grid.height(); ++y) {
        for (const Weight weight : grid.row(y)) {
            isUsed[weight] = true;
        }
    }
    std::vector<double> costs;
    for (int weight = 1; weight <= maxWeight; ++weight) {
        if (isUsed[weight]) {
            costs.push_back(grid.unit().toCost(weight));
        }
    }
    return costs;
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

    const std::size_t widest =
        std::ranges::max(spellings, {}, &std::string::size).size() + between.size();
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

MapBuilder::MapBuilder(const Cursor& cursor, int height, const ReadOptions& options,
                       Letters letters)
    : cursor_(cursor), height_(height), options_(options), letters_(letters),
      numbersAreKinds_(
          options.draft ||
          std::ranges::any_of(options.costs,
                              [](const auto& cost) {
                                  return toNumber(QString::fromStdString(cost.first)).has_value();
                              })),
      kinds_(options) {
    const Zero zero = options.zero;
    for (int number = 1; number <= maxWeight; ++number) {
        numbers_[number] = zero == Zero::Open ? wall : number;
    }
    numbers_[0] = zero == Zero::Unset ? unusual : zero == Zero::Open ? 1 : wall;
    if (numbersAreKinds_) {
        numbers_.fill(unusual);
    }

    symbols_.fill(unusual);
    symbols_['.'] = options.costs.contains(".") ? unusual : 1;
    std::copy_n(numbers_.begin(), heaviestDigit + 1, &symbols_['0']);
}

void MapBuilder::addEach(QStringView symbols) {
    for (const QChar& symbol : symbols) {
        const int weight = symbolWeight(symbol);
        row_.push_back(weight != unusual ? Weight(weight) : unusualWeight({&symbol, 1}));
    }
}

Weight MapBuilder::unusualWeight(QStringView cell) {
    if (const KindId id = kinds_.find(cell); id != noKind) {
        return addKind(id);
    }
    const std::optional<double> number = toNumber(cell);
    if (!number && kinds_.isGiven(cell)) {
        return addKind(kinds_.add(cell));
    }
    if (const MarkerKind* kind = findMarkerKind(cell)) {
        std::vector<Point>& points = map_.markers.*kind->points;
        if (points.size() == maxMarkers) {
            fail(QString("the %1 are past the limit of 200 markers of each kind").arg(kind->name));
        }
        points.push_back({column(), row()});
        return 1;
    }

    if (cell.size() == 1 && isWallSymbol(cell[0])) {
        addWall(cell[0]);
        return wall;
    }
    if (letters_ == Letters::MarkEnds && (cell == u"A" || cell == u"B")) {
        return addLetter(cell);
    }
    if (number) {
        return numberWeight(cell, *number);
    }
    refuseEllipsis(cursor_, cell);
    return addUnknown(cell, "unknown symbol " + describe(cell) +
                                "; use . for open, # for a wall, a number for a weight, S, E or *");
}

Weight MapBuilder::numberWeight(QStringView cell, double number) {
    const Zero zero = options_.zero;
    const bool isWhole = number >= 0 && number <= maxWeight && number == std::floor(number);
    if (isWhole && numbers_[int(number)] != unusual) {
        return Weight(numbers_[int(number)]);
    }
    number = numbersAreKinds_ ? withoutFlips(number) : number;
    const QString key = QString::number(number, 'g', QLocale::FloatingPointShortest);
    std::optional<double> cost;
    if (isCellCost(number) && (zero != Zero::Unset || number != 0)) {
        cost = zero != Zero::Open ? number : number == 0 ? 1 : wall;
    }
    if (numbersAreKinds_) {
        // Once some numbers stand for kinds, the rest are weights only if the user says so.
        const bool isImplied = zero != Zero::Unset || options_.draft;
        const bool isWord = cell[0].isLetter() && kinds_.isGiven(cell);
        return addKind(kinds_.add(cell, isWord ? cell : key, isImplied ? cost : std::nullopt));
    }
    if (cost) {
        decimals_.insert(key.toStdString());
        return addKind(kinds_.add(cell, key, cost));
    }
    if (number == 0 && !kinds_.isGiven(QString(otherKey))) {
        throw AmbiguousZero(
            (cursor_.place() + ": " + describe(cell) + " could be an open cell or a wall")
                .toStdString());
    }
    return addUnknown(cell, "the weight " + describe(cell) +
                                " is not a decimal above 0 and up to a million, with at most "
                                "six places");
}

Weight MapBuilder::addKind(KindId id) {
    if (id == noKind) {
        fail(tooManyKinds);
    }
    kindRow_.resize(row_.size());
    kindRow_.push_back(id);
    return 1;
}

Weight MapBuilder::addUnknown(QStringView cell, const QString& fault) {
    if (firstUnknown_.isEmpty() && !kinds_.isGiven(QString(otherKey))) {
        firstUnknown_ = cursor_.place() + ": " + fault;
    }
    return addKind(kinds_.add(cell));
}

// Text that is no map at all is better told by its first unknown symbol than by what follows.
void MapBuilder::fail(const QString& cause) const {
    if (!firstUnknown_.isEmpty()) {
        throw InputError(firstUnknown_.toStdString());
    }
    cursor_.fail(cause);
}

// Beside #, an X is as likely a goal or a step of a path.
void MapBuilder::addWall(QChar symbol) {
    if (!wallSymbol_.isNull() && symbol.toUpper() != wallSymbol_.toUpper()) {
        fail(describe(QString(symbol)) + " could be a wall or a mark, since the map also has " +
             excerpt(QString(wallSymbol_)) + "; write every wall the same way");
    }
    wallSymbol_ = symbol;
    if (symbol.unicode() < symbols_.size()) {
        symbols_[symbol.unicode()] = wall;
    }
}

// The first of each waits for the end, where it proves to be a marker or a kind.
Weight MapBuilder::addLetter(QStringView letter) {
    const std::size_t which = letter == u"A" ? 0 : 1;
    const QString fault =
        "unknown symbol " + describe(letter) +
        "; A and B are the start and the end only in a map with one of each, and no S or E";
    if (++letterCounts_[which] > 1) {
        return addUnknown(letter, fault);
    }
    letterCells_[which] = {column(), row()};
    letterFault_ = cursor_.place() + ": " + fault;
    return 1;
}

void MapBuilder::settleLetters() {
    Markers& markers = map_.markers;
    if (letterCounts_ == std::array{1, 1} && markers.starts.empty() && markers.ends.empty()) {
        markers.starts = {letterCells_[0]};
        markers.ends = {letterCells_[1]};
        return;
    }
    for (const std::size_t which : {0, 1}) {
        if (letterCounts_[which] > 0) {
            const KindId id = kinds_.add(which == 0 ? u"A" : u"B");
            if (id == noKind) {
                fail(tooManyKinds);
            }
            kinds_.finish(map_.grid);
            map_.grid.writeKinds(letterCells_[which], {&id, 1});
            firstUnknown_ = firstUnknown_.isEmpty() ? letterFault_ : firstUnknown_;
        }
    }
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
        fail(QString("this row is %1 cells wide, but the row on line %2 is %3")
                 .arg(column())
                 .arg(firstLine_)
                 .arg(map_.grid.width()));
    }
    if (y_ == map_.grid.height()) {
        cursor_.fail("the file changed while it was being read");
    }
    map_.grid.write({0, y_}, row_);
    kinds_.write(map_.grid, y_++, kindRow_);
    row_.clear();
    kindRow_.clear();
}

Map MapBuilder::finish() {
    if (y_ != height_) {
        cursor_.fail("the file changed while it was being read");
    }
    settleLetters();
    kinds_.finish(map_.grid);
    if (options_.draft) {
        return std::move(map_);
    }
    Map map = withCostsAt(cursor_.name(), std::move(map_), options_.costs, firstUnknown_);
    if (!decimals_.empty()) {
        std::vector<Kind> kept;
        std::vector<KindId> newIds{noKind};
        for (const Kind& kind : map.grid.kinds()) {
            const bool passes = decimals_.contains(kind.key);
            if (!passes) {
                kept.push_back(kind);
            }
            newIds.push_back(passes ? noKind : KindId(kept.size()));
        }
        regroupKinds(map.grid, std::move(kept), newIds);
    }
    return map;
}

} // namespace pathlight
