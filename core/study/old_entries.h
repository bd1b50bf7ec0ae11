// The entries that a student's open list may hold beyond the one for each open cell.
#pragma once

#include "core/study/printed_numbers.h"
#include "core/study/search_rules.h"

#include <unordered_map>

namespace pathlight {

// Some programs push a cell only when its way is cheaper, some whenever they meet it, and some when
// rounding says that it is cheaper. So any way that was offered may be an entry, or may not. If it
// is one, it comes off the list once, and in its turn.
class OldEntries {
public:
    explicit OldEntries(const SearchRules& rules) : rules_(rules) {}

    void offer(Cell cell, Sums way);
    // Any entry with a lower key that is still there was never pushed.
    void noteTaken(Cost key);
    // Removes the cell's first entry, if no open cell with the key `lowest` comes before it.
    // Null if there is none; valid until the cell's next offer.
    const Sums* take(Cell cell, Cost lowest);
    void addWays(Cell cell, std::vector<Sums>& ways) const;

private:
    struct Entry {
        Sums way;
        std::int64_t offered; // after so many were taken
        std::int64_t copies;
    };
    struct Peak {
        std::int64_t taken;
        Cost key;
    };

    [[nodiscard]] Cost keyOf(const Entry& entry) const {
        return rules_.key(entry.way.g, entry.way.h);
    }
    [[nodiscard]] bool isPassedOver(const Entry& entry) const;

    const SearchRules& rules_;
    std::unordered_map<Cell, std::vector<Entry>> entries_;
    std::vector<Peak> peaks_; // each key that is higher than all that were taken after it
    std::int64_t taken_ = 0;
};

} // namespace pathlight
