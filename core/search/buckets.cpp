#include "core/search/buckets.h"

#include <cstring>
#include <numeric>

namespace pathlight {

void Buckets::reset(Cost leastRise) {
    for (std::size_t slot = nextFilled(0); slot < ringSize; slot = nextFilled(slot)) {
        ring_[slot].clear();
        filled_[slot] = false;
    }
    far_.clear();
    shift_ = std::bit_width(std::uint64_t(leastRise)) - 1;
    current_ = 0;
    topKey_ = 0;
    top_ = ring_.data();
}

// ringSize when there is none from this slot on.
std::size_t Buckets::nextFilled(std::size_t slot) const {
    const void* found = std::memchr(filled_.data() + slot, 1, ringSize - slot);
    return found ? static_cast<const bool*>(found) - filled_.data() : ringSize;
}

void Buckets::pushSlowly(Entry entry, Cost key) {
    if (key >> shift_ > current_) {
        far_.push(entry, key, 0);
        return;
    }
    topKey_ = std::min(topKey_, key);
    deal(current_, {entry, key});
    sink(top_->end() - 1);
}

bool Buckets::advance() {
    const std::size_t from = std::size_t(current_) % ringSize;
    filled_[from] = false;
    std::size_t slot = nextFilled(from);
    slot = slot < ringSize ? slot : nextFilled(0);
    if (slot == ringSize && far_.empty()) {
        return false;
    }
    current_ =
        slot < ringSize ? current_ + Cost((slot - from) % ringSize) : far_.lowestKey() >> shift_;
    topKey_ = current_ << shift_;
    top_ = &ring_[std::size_t(current_) % ringSize];
    while (!far_.empty() && (far_.lowestKey() >> shift_) - current_ < ringSize) {
        const Cost key = far_.lowestKey();
        deal(key >> shift_, {far_.pop(), key});
    }
    return true;
}

// A counting sort on the keys' leading bits leaves next to nothing for the insertion sort after
// it. Both are stable, which keeps the newest of equal keys on top.
void Buckets::sortTop() {
    Bucket& items = *top_;
    if (items.size() > 6) {
        const int bits = std::min(shift_, int(std::bit_width(items.size())) + 0);
        const auto binOf = [drop = shift_ - bits, mask = (1U << bits) - 1](Item item) {
            return ~item.low >> drop & mask;
        };
        counts_.assign(1U << bits, 0);
        for (const Item item : items) {
            ++counts_[binOf(item)];
        }
        std::exclusive_scan(counts_.begin(), counts_.end(), counts_.begin(), 0U);
        spare_.resize(items.size());
        for (const Item item : items) {
            spare_[counts_[binOf(item)]++] = item;
        }
        items.swap(spare_);
    }
    for (auto place = items.begin(); place != items.end(); ++place) {
        sink(place);
    }
}

// Moves an item below those that are to be taken before it.
inline void Buckets::sink(Bucket::iterator place) {
    const Item item = *place;
    for (; place != top_->begin() && std::int32_t(item.low - place[-1].low) > 0; --place) {
        place[0] = place[-1];
    }
    *place = item;
}

} // namespace pathlight
