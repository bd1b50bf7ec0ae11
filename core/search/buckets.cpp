#include "core/search/buckets.h"

namespace pathlight {

void Buckets::reset(Cost reach) {
    shift_ = std::bit_width(std::uint64_t(reach / ringSize));
    current_ = -1;
    sorted_.clear();
    ring_.resize(ringSize);
    for (auto& bucket : ring_) {
        bucket.clear();
    }
    filled_ = {};
    far_.clear();
}

bool Buckets::advance() {
    Cost number = current_ + 1;
    for (; number - current_ < ringSize; number = (number | 63) + 1) {
        if (const std::uint64_t bits =
                filled_[std::size_t(number) % ringSize / 64] >> number % 64) {
            number += std::countr_zero(bits);
            break;
        }
    }
    if (number - current_ >= ringSize) {
        if (far_.empty()) {
            return false;
        }
        number = far_.lowestKey() >> shift_;
    }
    current_ = number;
    while (!far_.empty() && (far_.lowestKey() >> shift_) - current_ < ringSize) {
        const Cost key = far_.lowestKey();
        deal(key >> shift_, {key, far_.pop()});
    }
    const std::size_t slot = std::size_t(number) % ringSize;
    filled_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
    for (const Item& item : ring_[slot]) {
        insertSorted(item);
    }
    ring_[slot].clear();
    return true;
}

} // namespace pathlight
