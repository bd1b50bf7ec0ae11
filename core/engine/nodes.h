#pragma once

#include "core/map/layout.h"
#include "core/map/zeroed_array.h"
#include "core/trace/side.h"

namespace pathlight {

// What a search knows of each cell: its g, its state, and the direction of the step into it.
//
// All that is one word: | search: 8 | expanded: 1 | largest g - g: 51 | passed: 1 | direction: 3 |
// A word is smaller if it is from an earlier search, or not expanded, or has a higher g. So nothing
// is cleared between searches, and one comparison tells whether a path is an improvement.
class Nodes {
public:
    explicit Nodes(std::size_t count) : count_(count) {}

    void beginSearch() {
        if (!words_ || (zero_ & searchBits) == searchBits) {
            words_ = {}; // first, so that both arrays never exist at once
            words_ = ZeroedArray<Word>(count_);
            zero_ = gBits;
        }
        zero_ += expandedBit << 1;
    }

    // Never true of an expanded cell.
    [[nodiscard]] bool isImprovedBy(Cell cell, Cost g) const { return words_[cell] < wordFor(g); }
    // The same for all eight neighbours of an expanded cell. It has no branch to guess wrong.
    template <class StepCost>
    [[nodiscard]] Directions improvedAround(Cell cell, int stride, StepCost stepCost) const {
        const Word* centre = &words_[cell];
        const Word own = *centre & (searchBits | gBits);
        const std::array rows{centre - stride, centre, centre + stride};
        Directions improved = 0;
#pragma GCC unroll 8
        for (int direction = directionCount - 1; direction >= 0; --direction) {
            const Point offset = offsets[direction];
            const Word neighbour = rows[offset.y + 1][offset.x];
            improved =
                improved * 2 + Directions(neighbour < own - (Word(stepCost(direction)) << 4));
        }
        return improved;
    }

    // Starts to load a cell and its neighbours into the cache.
    void prefetchAround([[maybe_unused]] Cell cell, [[maybe_unused]] int stride) const {
#ifdef __GNUC__
        __builtin_prefetch(&words_[cell] - stride);
        __builtin_prefetch(&words_[cell]);
        __builtin_prefetch(&words_[cell] + stride);
#endif
    }

    [[nodiscard]] bool isReached(Cell cell) const { return words_[cell] >= (zero_ & searchBits); }
    [[nodiscard]] bool isExpanded(Cell cell) const { return words_[cell] > (zero_ | 15); }
    [[nodiscard]] bool isOpen(Cell cell) const {
        return ((words_[cell] ^ zero_) & (searchBits | expandedBit | passedBit)) == 0;
    }

    // These three are for reached cells.
    [[nodiscard]] Cost g(Cell cell) const { return Cost((~words_[cell] & gBits) >> 4); }
    [[nodiscard]] int direction(Cell cell) const { return int(words_[cell] & 7); }
    [[nodiscard]] bool isOpenBy(Cell cell, int direction) const {
        return (words_[cell] & (expandedBit | passedBit | 7)) == Word(direction);
    }

    void open(Cell cell, Cost g, int direction) { words_[cell] = wordFor(g) | direction; }
    void expand(Cell cell) { words_[cell] |= expandedBit; }
    // Keeps a g for a cell that is not open, and yet can be improved.
    void pass(Cell cell, Cost g, int direction = 0) { open(cell, g, direction | int(passedBit)); }

private:
    // Not the type of Cost, so the compiler knows that writing a word changes no cost.
    using Word = unsigned long long;
    static constexpr Word passedBit = 8;
    static constexpr Word expandedBit = Word{1} << 55;
    static constexpr Word gBits = expandedBit - 16;
    static constexpr Word searchBits = Word{255} << 56;

    [[nodiscard]] Word wordFor(Cost g) const { return zero_ - (Word(g) << 4); }

    std::size_t count_;
    ZeroedArray<Word> words_;
    Word zero_ = 0; // an open cell of this search with g = 0
};

} // namespace pathlight
