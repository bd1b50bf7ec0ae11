#pragma once

#include "core/search/layout.h"
#include "core/search/side.h"
#include "core/search/zeroed_array.h"

namespace pathlight {

// What a search knows of each cell: its g, its state, and the direction of the step into it.
//
// All that is one word: | search number: 8 | largest g - g: 51 | state: 2 | direction: 3 |
// A word from an earlier search is smaller than any from this one, and so is a word with a higher
// g. Nothing is cleared between searches, and one comparison tells whether a path is an
// improvement.
class Nodes {
public:
    explicit Nodes(std::size_t count) : count_(count) {}

    void beginSearch() {
        if (!words_ || search_ == lastSearch) {
            words_ = {}; // first, so that both arrays never exist at once
            words_ = ZeroedArray<Word>(count_);
            search_ = 0;
        }
        search_ += firstSearch;
    }

    [[nodiscard]] bool isImprovedBy(Cell cell, Cost g) const { return words_[cell] < wordFor(g); }
    [[nodiscard]] bool isReached(Cell cell) const { return words_[cell] >= search_; }
    [[nodiscard]] bool isOpen(Cell cell) const { return is(cell, Open); }
    [[nodiscard]] bool isExpanded(Cell cell) const { return is(cell, Expanded); }

    // These three are for reached cells.
    [[nodiscard]] Cost g(Cell cell) const { return Cost((wordFor(0) + flags - words_[cell]) >> 5); }
    [[nodiscard]] int direction(Cell cell) const { return int(words_[cell] & 7); }
    [[nodiscard]] bool isOpenBy(Cell cell, int direction) const {
        return (words_[cell] & flags) == Word(Open | direction);
    }

    void open(Cell cell, Cost g, int direction) { words_[cell] = wordFor(g) | Open | direction; }
    void expand(Cell cell) { words_[cell] |= Expanded; }
    // Remembers a cost for a cell that is neither open nor expanded.
    void pass(Cell cell, Cost g) { words_[cell] = wordFor(g) | Passed; }

private:
    using Word = std::uint64_t;
    enum State : std::uint8_t { Open = 0, Expanded = 8, Passed = 16 };
    static constexpr Word flags = 31;
    static constexpr Word firstSearch = Word{1} << 56;
    static constexpr Word lastSearch = 255 * firstSearch;

    [[nodiscard]] Word wordFor(Cost g) const { return search_ + firstSearch - 32 - (Word(g) << 5); }
    [[nodiscard]] bool is(Cell cell, State state) const {
        return (words_[cell] & (lastSearch | Expanded | Passed)) == (search_ | state);
    }

    std::size_t count_;
    ZeroedArray<Word> words_;
    Word search_ = 0;
};

} // namespace pathlight
