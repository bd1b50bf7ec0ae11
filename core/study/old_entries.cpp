#include "core/study/old_entries.h"

namespace pathlight {

void OldEntries::offer(Cell cell, Sums way) {
    std::vector<Entry>& entries = entries_[cell];
    std::erase_if(entries,
                  [&](const Entry& entry) { return entry.way.g == way.g && isPassedOver(entry); });
    for (Entry& entry : entries) {
        if (entry.way.g == way.g && entry.way.h == way.h) {
            entry = {way, taken_, entry.copies + 1};
            return;
        }
    }
    entries.push_back({way, taken_, 1});
}

void OldEntries::noteTaken(Cost key) {
    while (!peaks_.empty() && peaks_.back().key <= key) {
        peaks_.pop_back();
    }
    peaks_.push_back({taken_++, key});
}

bool OldEntries::isPassedOver(const Entry& entry) const {
    const auto peak = std::ranges::lower_bound(peaks_, entry.offered, {}, &Peak::taken);
    return peak != peaks_.end() && !rules_.isAtMost(peak->key, keyOf(entry));
}

const Sums* OldEntries::take(Cell cell, Cost lowest) {
    std::vector<Entry>& entries = entries_[cell];
    std::erase_if(entries,
                  [&](const Entry& entry) { return entry.copies == 0 || isPassedOver(entry); });
    const auto first =
        std::ranges::min_element(entries, {}, [&](const Entry& entry) { return keyOf(entry); });
    if (first == entries.end() || !rules_.isAtMost(keyOf(*first), lowest)) {
        return nullptr;
    }
    --first->copies;
    return &first->way;
}

void OldEntries::addWays(Cell cell, std::vector<Sums>& ways) const {
    if (const auto found = entries_.find(cell); found != entries_.end()) {
        for (const Entry& entry : found->second) {
            ways.push_back(entry.way);
        }
    }
}

} // namespace pathlight
