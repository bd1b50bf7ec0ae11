#pragma once

#include "core/engine/open_list.h"
#include "core/engine/pile.h"

namespace pathlight {

// Lowest key first and the newest among equals: the order of Heap(Ties::Newest), several times
// faster as long as keys seldom fall.
//
// Keys are dealt unsorted into a ring of buckets, and a bucket is sorted only when its turn comes.
// Keys too far ahead for the ring wait in a heap.
class Buckets {
public:
    // Empties the list. It is fastest when each key that is pushed either equals the last one
    // taken, or is from `leastRise` to `greatestRise` above it.
    void reset(Cost leastRise, Cost greatestRise);

    void push(Entry entry, Cost key, Cost /*h*/) {
        if (key == lastKey_) {
            sorted_.push({entry, key});
        } else if (std::uint64_t((key >> shift_) - current_ - 1) < lastSlot_) [[likely]] {
            deal(entry, key);
        } else {
            pushOutsideRing(entry, key);
        }
    }

    // Moves on to the next bucket when it must. Given a test, it drops that bucket's dead entries.
    template <class... IsLive>
    [[nodiscard]] bool empty(IsLive... isLive) {
        while (sorted_.empty()) [[unlikely]] {
            Bucket* bucket = advance();
            if (!bucket) {
                return true;
            }
            (bucket->keepIf([&](Item item) { return isLive(item.entry); }), ...);
            sort({bucket->begin(), bucket->end()});
            bucket->clear();
        }
        return false;
    }
    // An entry that is a few turns from being taken.
    [[nodiscard]] Entry soon() const {
        return (sorted_.end() - std::min<std::size_t>(sorted_.size(), 4))->entry;
    }
    [[nodiscard]] Cost lowestKey() const {
        return lastKey_ + std::int32_t(sorted_.top().low - std::uint32_t(lastKey_));
    }
    Entry pop() {
        lastKey_ = lowestKey();
        return sorted_.pop().entry;
    }
    [[nodiscard]] static Heap spare() { return Heap(Ties::Newest); }

private:
    struct Item {
        Item() = default;
        Item(Entry opened, Cost key) : entry(opened), low(std::uint32_t(key)) {}

        Entry entry;
        std::uint32_t low; // of the key; the bucket tells the rest
    };
    using Bucket = Pile<Item>;
    static constexpr int maxSlots = 1024;

    void deal(Entry entry, Cost key) {
        const std::size_t slot = key >> shift_ & lastSlot_;
        filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
        ring_[slot].push({entry, key});
    }
    void pushOutsideRing(Entry entry, Cost key);
    [[nodiscard]] std::size_t nextFilled(std::size_t slot) const;
    Bucket* advance();
    void sort(std::span<const Item> items);
    void sink(Item* place, Item item);

    Bucket sorted_;    // the current bucket, with the next to be taken on top
    Cost lastKey_ = 0; // no key in the list is lower
    Cost current_ = 0; // the number of the current bucket
    int shift_ = 0;    // a key's bucket number is key >> shift_
    // The ring is no longer than it must be, so that it stays in the cache.
    std::size_t lastSlot_ = 0;
    std::array<std::uint64_t, maxSlots / 64> filled_{}; // a bit a slot
    std::array<Bucket, maxSlots> ring_;
    Heap far_{Ties::Oldest};
    Pile<std::uint32_t> counts_;
};

} // namespace pathlight
