#pragma once

#include "core/search/open_list.h"

#include <bit>

namespace pathlight {

// Lowest key first and the newest among equals: the order of Heap(Ties::Newest), several times
// faster as long as keys seldom fall.
//
// Keys are dealt unsorted into a ring of narrow buckets, and a bucket is sorted only when its turn
// comes. Keys too far ahead for the ring wait in a heap.
class Buckets {
public:
    // Empties the list. The ring is spread to hold keys up to `reach` above the lowest.
    void reset(Cost reach);

    void push(Entry entry, Cost key, Cost /*h*/) {
        const Cost number = key >> shift_;
        if (number <= current_) {
            insertSorted({key, entry});
        } else if (number - current_ < ringSize) {
            deal(number, {key, entry});
        } else {
            far_.push(entry, key, 0);
        }
    }
    // These two follow a call of `empty`, which moves on to the next bucket when it must.
    Entry pop() {
        const Entry entry = sorted_.back().entry;
        sorted_.pop_back();
        return entry;
    }
    [[nodiscard]] Cost lowestKey() const { return sorted_.back().key; }
    [[nodiscard]] bool empty() { return sorted_.empty() && !advance(); }

private:
    struct Item {
        Cost key;
        Entry entry;
    };
    static constexpr int ringSize = 1024;

    void deal(Cost number, Item item) {
        const std::size_t slot = std::size_t(number) % ringSize;
        ring_[slot].push_back(item);
        filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
    }
    void insertSorted(Item item) {
        sorted_.push_back(item);
        auto place = sorted_.end() - 1;
        for (; place != sorted_.begin() && place[-1].key < item.key; --place) {
            place[0] = place[-1];
        }
        *place = item;
    }
    bool advance();

    int shift_ = 0;            // a key's bucket number is key >> shift_
    Cost current_ = -1;        // the number of the bucket being taken
    std::vector<Item> sorted_; // that bucket, with the next to be taken last
    std::vector<std::vector<Item>> ring_;
    std::array<std::uint64_t, ringSize / 64> filled_{}; // one bit a bucket
    Heap far_{Ties::Oldest};
};

} // namespace pathlight
