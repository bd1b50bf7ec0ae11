#include "core/engine/buckets.h"

#include <bit>
#include <numeric>

namespace pathlight {

void Buckets::reset(Cost leastRise, Cost greatestRise) {
    for (std::size_t word = 0; word <= lastSlot_ / 64; ++word) {
        for (std::uint64_t& bits = filled_[word]; bits != 0; bits &= bits - 1) {
            ring_[word * 64 + std::countr_zero(bits)].clear();
        }
    }
    sorted_.clear();
    far_.clear();
    shift_ = std::bit_width(std::uint64_t(leastRise)) - 1;
    const std::size_t slots = std::min<Cost>((greatestRise >> shift_) + 2, maxSlots);
    lastSlot_ = std::bit_ceil(slots) - 1;
    current_ = 0;
    lastKey_ = 0;
}

void Buckets::pushOutsideRing(Entry entry, Cost key) {
    if (key >> shift_ > current_) {
        far_.push(entry, key, 0);
        return;
    }
    lastKey_ = std::min(lastKey_, key);
    sorted_.push({entry, key});
    sink(sorted_.end() - 1, {entry, key});
}

// maxSlots when there is none from this slot on.
inline std::size_t Buckets::nextFilled(std::size_t slot) const {
    std::size_t word = slot / 64;
    std::uint64_t bits = filled_[word] & ~std::uint64_t{0} << slot % 64;
    while (bits == 0) {
        if (++word > lastSlot_ / 64) {
            return maxSlots;
        }
        bits = filled_[word];
    }
    return word * 64 + std::countr_zero(bits);
}

// Null when no bucket is left.
Buckets::Bucket* Buckets::advance() {
    std::size_t slot = nextFilled(current_ & lastSlot_);
    slot = slot < maxSlots ? slot : nextFilled(0);
    if (slot < maxSlots) {
        current_ += Cost((slot - current_) & lastSlot_);
    } else if (!far_.empty()) {
        current_ = far_.lowestKey() >> shift_;
        slot = current_ & lastSlot_;
    } else {
        return nullptr;
    }
    lastKey_ = current_ << shift_;
    while (!far_.empty() && (far_.lowestKey() >> shift_) - current_ <= Cost(lastSlot_)) {
        const Cost key = far_.lowestKey();
        deal(far_.pop(), key);
    }
    filled_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
    return &ring_[slot];
}

// A counting sort on the keys' leading bits leaves next to nothing for the insertion sort after
// it. Both are stable, which keeps the newest of equal keys on top.
void Buckets::sort(std::span<const Item> items) {
    sorted_.resize(items.size());
    Item* place = sorted_.begin();
    if (items.size() > 6) {
        const int bits = std::min(shift_, int(std::bit_width(items.size())));
        const auto binOf = [drop = shift_ - bits, mask = (1U << bits) - 1](Item item) {
            return ~item.low >> drop & mask;
        };
        counts_.resize(std::size_t{1} << bits);
        std::ranges::fill(counts_, 0);
        std::uint32_t* counts = counts_.begin();
        for (const Item item : items) {
            ++counts[binOf(item)];
        }
        std::exclusive_scan(counts, counts_.end(), counts, 0U);
        for (const Item item : items) {
            place[counts[binOf(item)]++] = item;
        }
        items = {sorted_.begin(), sorted_.end()};
    }
    for (const Item item : items) {
        sink(place++, item);
    }
}

// Puts an item at `place`, or below those under it that are to be taken before it.
inline void Buckets::sink(Item* place, Item item) {
    for (; place != sorted_.begin() && std::int32_t(item.low - place[-1].low) > 0; --place) {
        place[0] = place[-1];
    }
    *place = item;
}

} // namespace pathlight
