#pragma once

#include "core/prepare/pruning.h"

namespace pathlight {

// Where a straight jump must stop: at a wall, a forced neighbour or a change of weight. Each of the
// four directions has one bit a cell, laid out so that going that way is going up the bits, and a
// jump looks at 56 cells at a time. A search adds its ends to a copy, which shares the walls.
class JumpTable {
public:
    using Bit = std::size_t;
    using Bits = std::array<Bit, 4>; // one for each straight direction

    struct Stop {
        std::size_t clear; // the number of cells before it
        bool open;
    };

    JumpTable(const Terrain& terrain, Moves moves);

    // False if the deadline passes first.
    bool prepare(const Deadline& deadline);
    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const { return 2 * stops_.size(); }
    [[nodiscard]] const Pruning& pruning() const { return *pruning_; }

    // Cells are numbered down the columns for South, then along the rows for East. North and West
    // are the same in reverse.
    [[nodiscard]] Bits bitsOf(Point point) const {
        const Bit south = point.x * column_ + point.y;
        const Bit east = size_ + point.y * row_ + point.x;
        return {4 * size_ - 1 - south, east, south, 4 * size_ - 1 - east};
    }
    // What a step in this direction adds to them.
    [[nodiscard]] const Bits& step(int direction) const { return steps_[direction]; }

    // The first stop beyond the cell with this bit.
    [[nodiscard]] Stop after(Bit bit) const {
        const int shift = int(++bit % 8);
        std::size_t byte = bit / 8;
        std::size_t passed = 0;
        std::uint64_t ahead = wordAt(&stops_[byte]) >> shift;
        while (ahead == 0) [[unlikely]] { // the border ends it
            passed += 56;
            byte += 7;
            ahead = wordAt(&stops_[byte]) >> shift;
        }
        const unsigned clear = std::countr_zero(ahead);
        return {passed + clear, (wordAt(walls_.get() + byte) >> shift >> clear & 1) == 0};
    }

    // Makes a cell a stop in every direction, and says in which it was none before.
    Directions add(Point point);
    void remove(Point point, Directions directions);

private:
    // Compilers make this one load.
    static std::uint64_t wordAt(const std::uint8_t* bytes) {
        const auto at = [&](int i) { return std::uint64_t{bytes[i]} << 8 * i; };
        return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
    }
    bool readPruning(const Deadline& deadline);
    void storeBlock(Point corner);
    void store(Point first, Direction along, Direction back, std::uint64_t lanes);

    const Terrain* terrain_;
    Moves moves_;
    // The terrain keeps it until the next edit. To share it would make each repair copy it.
    const Pruning* pruning_ = nullptr;
    // For each value of Terrain::around, the lanes of the jumps that go on among equal weights.
    std::array<std::uint32_t, 256> passes_{};
    // In bits. A row or column begins at a whole byte, and the bits after it are the border.
    Bit row_;
    Bit column_;
    Bit size_; // for one direction
    std::array<Bits, directionCount> steps_{};
    std::vector<std::uint8_t> stops_;
    std::shared_ptr<std::uint8_t[]> walls_; // in the same order, so that a jump reads nothing else
};

} // namespace pathlight
