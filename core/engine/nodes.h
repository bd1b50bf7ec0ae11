#pragma once

#include "core/engine/prefetch.h"
#include "core/map/zeroed_array.h"
#include "core/trace/node.h"

#include <algorithm>

namespace pathlight {

// What a search knows of each cell: its g, its state, and the direction of the step into it.
//
// All that is one word: | search: 8 | expanded: 1 | largest g - g: 51 | passed: 1 | direction: 3 |
// A word is smaller if it is from an earlier search, or not expanded, or has a higher g. So nothing
// is cleared between searches, and one comparison tells whether a path is an improvement.
class Nodes {
public:
    // With room for so many nodes that are no cells.
    explicit Nodes(const Layout& layout, std::size_t more = 0)
        : layout_(layout), count_(layout.cellCount() + more) {}

    // A search whose parents need not be neighbours `links` each node to its own.
    void beginSearch(bool links = false) {
        links_ = links;
        if (links && !parents_) {
            parents_ = ZeroedArray<Cell>(count_);
        }
        if (!words_ || (zero_ & searchBits) == searchBits) {
            words_ = {}; // first, so that both arrays never exist at once
            words_ = ZeroedArray<Word>(count_);
            zero_ = gBits;
        }
        zero_ += expandedBit << 1;
    }

    // Gives away all that is known, and is left as good as new.
    Nodes release() { return std::move(*this); }

    // Whether it is new, or open with a higher g.
    [[nodiscard]] bool isImprovedBy(Cell cell, Cost g) const { return words_[cell] < wordFor(g); }
    // The same, or expanded with a higher g.
    [[nodiscard]] bool isUndercutBy(Cell cell, Cost g) const {
        return (words_[cell] & ~expandedBit) < wordFor(g);
    }
    // isImprovedBy for all eight neighbours of an expanded cell. It has no branch to guess wrong.
    template <class StepCost>
    [[nodiscard]] Directions improvedAround(Cell cell, StepCost stepCost) const {
        const int stride = layout_.stride();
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
    void prefetchAround(Cell cell) const {
        const int stride = layout_.stride();
        prefetch(&words_[cell] - stride);
        prefetch(&words_[cell]);
        prefetch(&words_[cell] + stride);
    }

    [[nodiscard]] bool isReached(Cell cell) const { return words_[cell] >= (zero_ & searchBits); }
    [[nodiscard]] bool isExpanded(Cell cell) const { return words_[cell] > (zero_ | 15); }
    [[nodiscard]] bool isOpen(Cell cell) const {
        return ((words_[cell] ^ zero_) & (searchBits | expandedBit | passedBit)) == 0;
    }

    [[nodiscard]] CellState state(Cell cell) const {
        return isExpanded(cell) ? CellState::Expanded
               : isOpen(cell)   ? CellState::Open
                                : CellState::Unseen;
    }

    // These are for reached cells.
    [[nodiscard]] Cost g(Cell cell) const { return Cost((~words_[cell] & gBits) >> 4); }
    [[nodiscard]] int direction(Cell cell) const { return int(words_[cell] & 7); }
    [[nodiscard]] Cell parent(Cell cell) const {
        return links_         ? parents_[cell]
               : g(cell) == 0 ? noCell
                              : layout_.neighbour(cell, direction(cell), -1);
    }
    [[nodiscard]] Way way(Cell cell) const { return {parent(cell), g(cell), direction(cell)}; }
    // The cells from a source to this one, by way of its parents.
    [[nodiscard]] std::vector<Point> pathTo(Cell cell) const {
        std::vector<Point> points;
        for (; cell != noCell; cell = parent(cell)) {
            points.push_back(layout_.point(cell));
        }
        std::ranges::reverse(points);
        return points;
    }
    // The same by their numbers, for nodes that need not be cells.
    [[nodiscard]] std::vector<Cell> chainTo(Cell node) const {
        std::vector<Cell> chain;
        for (; node != noCell; node = parent(node)) {
            chain.push_back(node);
        }
        std::ranges::reverse(chain);
        return chain;
    }
    [[nodiscard]] bool isOpenBy(Cell cell, int direction) const {
        return (words_[cell] & (expandedBit | passedBit | 7)) == Word(direction);
    }

    void open(Cell cell, Cost g, int direction) { words_[cell] = wordFor(g) | direction; }
    void link(Cell cell, Cell parent) { parents_[cell] = parent; }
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

    Layout layout_;
    std::size_t count_;
    ZeroedArray<Word> words_;
    ZeroedArray<Cell> parents_; // never cleared
    bool links_ = false;
    Word zero_ = 0; // an open cell of this search with g = 0
};

} // namespace pathlight
