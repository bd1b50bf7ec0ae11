// The symbols that text grids and matrices share, and a map built from rows of them.
#pragma once

#include "core/io/kind_list.h"
#include "core/io/lines.h"

#include <set>

namespace pathlight {

constexpr Weight heaviestDigit = 9;

// # is Pathlight's own, and the others are common elsewhere. A map uses one of them.
bool isWallSymbol(QChar symbol);
// Whether this is one of a text grid's symbols, any number, true or false.
bool looksLikeCell(QStringView text);
// Refuses the "..." with which NumPy and pandas shorten a large array.
void refuseEllipsis(const Cursor& cursor, QStringView text);

// How each weight is written, from 0 (a wall) to 255.
using Spellings = std::array<std::string, maxWeight + 1>;
// `#`, `.` for a cost of 1, and the other costs as numbers.
Spellings plainSpellings(Unit unit = {});
// The weights themselves, with those above 9 in brackets.
Spellings bracketedSpellings();

// The costs that the open cells have, from the lowest up.
std::vector<double> costsIn(const Grid& grid);

// One row as text, with `between` between cells. A marker's symbol takes the place of its weight.
QByteArray spellRow(const Grid& grid, const Markers& markers, int y, const Spellings& spellings,
                    std::string_view between = {});

// Whether A and B are a start and an end. In a sheet they name columns.
enum class Letters : std::uint8_t { MarkEnds, AreUnknown };

// Collects a map cell by cell, and blames the cursor's line for any fault.
class MapBuilder {
public:
    MapBuilder(const Cursor& cursor, int height, const ReadOptions& options, Letters letters);

    // A symbol, a number, or nothing for an open cell.
    void add(QStringView cell) {
        const int weight = quickWeight(cell);
        row_.push_back(weight != unusual ? Weight(weight) : unusualWeight(cell));
    }
    // Each symbol as one cell.
    void addEach(QStringView symbols);
    // The first row settles the size, which is checked before anything large is made.
    void endRow();
    // With its costs, unless the options ask for a draft.
    Map finish();

    [[nodiscard]] int column() const { return int(row_.size()); }
    [[nodiscard]] int row() const { return y_; }

private:
    static constexpr int unusual = -1;

    [[nodiscard]] int symbolWeight(QChar symbol) const {
        return symbol.unicode() < symbols_.size() ? symbols_[symbol.unicode()] : unusual;
    }
    // Walls, open cells and plain numbers are nearly all of a map, and a map can be huge.
    [[nodiscard]] int quickWeight(QStringView cell) const {
        if (cell.size() == 1) {
            return symbolWeight(cell[0]);
        }
        if (cell.size() > 3) {
            return unusual;
        }
        int number = 0;
        for (const QChar digit : cell) {
            if (digit < u'0' || digit > u'9') {
                return unusual;
            }
            number = number * 10 + digit.unicode() - '0';
        }
        return cell.isEmpty() ? 1 : number <= maxWeight ? numbers_[number] : unusual;
    }
    Weight unusualWeight(QStringView cell);
    Weight numberWeight(QStringView cell, double number);
    // Gives the weight that the cell has until its kind has a cost.
    Weight addKind(KindId id);
    // `fault` is what to say if it gets no cost.
    Weight addUnknown(QStringView cell, const QString& fault);
    void addWall(QChar symbol);
    Weight addLetter(QStringView letter);
    void settleLetters();
    [[noreturn]] void fail(const QString& cause) const;
    [[nodiscard]] QString describe(QStringView cell) const;

    const Cursor& cursor_;
    int height_;
    ReadOptions options_;
    Letters letters_;
    bool numbersAreKinds_; // and no weights
    std::array<int, 128> symbols_{};
    std::array<int, maxWeight + 1> numbers_{};
    std::vector<Weight> row_;
    KindList kinds_;
    std::vector<KindId> kindRow_;    // up to the last cell that has a kind
    std::set<std::string> decimals_; // the keys of weights that are kinds until the unit is known
    QString firstUnknown_;           // the fault of the first cell that has no cost
    int y_ = 0;
    int firstLine_ = 0;
    QChar wallSymbol_;
    std::array<int, 2> letterCounts_{}; // of A and B
    std::array<Point, 2> letterCells_{};
    QString letterFault_; // what to say if A and B prove to be no start and end
    Map map_;
};

} // namespace pathlight
