#pragma once

#include "core/search/open_list.h"

namespace pathlight {

// Lowest key first and the newest among equals: the order of Heap(Ties::Newest), several times
// faster as long as keys seldom fall.
//
// Keys are dealt unsorted into a ring of buckets, and a bucket is sorted only when its turn comes.
// Keys too far ahead for the ring wait in a heap.
class Buckets {
public:
    // Empties the list. It is fastest when no key is pushed less than `leastRise` above the last
    // one taken, unless it is equal.
    void reset(Cost leastRise);

    void push(Entry entry, Cost key, Cost /*h*/) {
        const Cost number = key >> shift_;
        // Nearly every key goes on top of some bucket, the current one included. One test for all
        // of those saves the processor a guess that it would often get wrong.
        const bool later = std::uint64_t(number - current_ - 1) < ringSize - 1;
        if (later | (key == topKey_)) [[likely]] {
            deal(std::max(number, current_), {entry, key});
        } else {
            pushSlowly(entry, key);
        }
    }

    // Moves on to the next bucket when it must, and drops its dead entries on the way.
    template <class IsLive>
    [[nodiscard]] bool empty(IsLive isLive) {
        while (top_->empty()) {
            if (!advance()) {
                return true;
            }
            auto kept = top_->begin();
            for (const Item item : *top_) {
                *kept = item;
                kept += isLive(item.entry) ? 1 : 0;
            }
            top_->erase(kept, top_->end());
            sortTop();
        }
        return false;
    }
    [[nodiscard]] Cost lowestKey() const { return keyOf(top_->back()); }
    Entry pop() {
        const Entry entry = top_->back().entry;
        topKey_ = lowestKey();
        top_->pop_back();
        return entry;
    }

private:
    struct Item {
        Item() = default;
        Item(Entry opened, Cost key) : entry(opened), low(std::uint32_t(key)) {}

        Entry entry;
        std::uint32_t low; // of the key; the bucket tells the rest
    };
    using Bucket = std::vector<Item>;
    static constexpr int ringSize = 1024;

    [[nodiscard]] Cost keyOf(Item item) const {
        return topKey_ + std::int32_t(item.low - std::uint32_t(topKey_));
    }
    void deal(Cost number, Item item) {
        const std::size_t slot = std::size_t(number) % ringSize;
        ring_[slot].push_back(item);
        filled_[slot] = true;
    }
    [[nodiscard]] std::size_t nextFilled(std::size_t slot) const;
    void pushSlowly(Entry entry, Cost key);
    bool advance();
    void sortTop();
    void sink(Bucket::iterator place);

    int shift_ = 0;    // a key's bucket number is key >> shift_
    Cost current_ = 0; // the number of the bucket being taken
    Cost topKey_ = 0;  // no key in the list is lower
    std::array<Bucket, ringSize> ring_;
    Bucket* top_ = nullptr; // the current bucket, sorted so that the next to be taken is last
    std::array<bool, ringSize> filled_{}; // searched faster than the ring itself
    Heap far_{Ties::Oldest};
    Bucket spare_;
    std::vector<std::uint32_t> counts_;
};

} // namespace pathlight
