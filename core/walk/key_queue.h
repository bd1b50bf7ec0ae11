#pragma once

#include "core/map/layout.h"
#include "core/map/zeroed_array.h"

#include <utility>

namespace pathlight::walk {

// Keys compare by their first part, and then by their second. Each comparison here is one sum, in
// place of several tests whose outcomes the processor could not guess.
struct Key {
    Cost first;
    Cost second;

    friend bool operator<(Key a, Key b) { return a.first - Cost(a.second < b.second) < b.first; }
};

// Cells by lowest key, and among equals in row order. Any of them can get a new key, or leave. A
// key may also rise without the queue being told: it asks again before a cell's turn comes.
//
// Only the cells that are about to be taken are in a heap. The rest wait unsorted in a ring of
// buckets, where a key that has risen is cheap to move.
class KeyQueue {
public:
    struct Item {
        Key key;
        Cell cell;

        friend bool operator<(const Item& a, const Item& b) {
            return Key{a.key.first, a.key.second - Cost(a.cell < b.cell)} < b.key;
        }
    };

    // A bucket spans about an eighth of a move on the heaviest ground.
    KeyQueue(std::size_t cells, Weight heaviest)
        : places_(cells), shift_(11 + int(std::bit_width(heaviest))) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return places_[cell].number != 0; }

    void put(Cell cell, Key key) {
        const Cost bucket = key.first >> shift_;
        Place& place = places_[cell];
        if (contains(cell) && place.slot == inHeap && bucket <= current_) {
            replace(place.number, {key, cell});
            return;
        }
        if (contains(cell)) {
            remove(cell);
        }
        ++size_;
        if (bucket <= current_) {
            place.slot = inHeap;
            heap_.emplace_back();
            rise(heap_.size() - 1, {key, cell});
        } else { // one that is too far ahead is looked at again from the last bucket
            place.slot = std::uint32_t(std::min(bucket, current_ + slots - 1)) % slots;
            ring_[place.slot].push_back(cell);
            place.number = std::uint32_t(ring_[place.slot].size());
        }
    }

    void remove(Cell cell) {
        --size_;
        const Place place = places_[cell];
        if (place.slot == inHeap) {
            const Item last = heap_.back();
            heap_.pop_back();
            if (place.number < heap_.size()) {
                replace(place.number, last);
            }
        } else {
            std::vector<Cell>& bucket = ring_[place.slot];
            places_[bucket[place.number - 1] = bucket.back()] = place;
            bucket.pop_back();
        }
        places_[cell] = {};
    }

    // The cell with the lowest key as `renew(cell)` now gives it, if that is below the limit. Or
    // noCell.
    Cell firstBelow(Key limit, auto renew) {
        while (true) {
            if (heap_.size() > 1) {
                const auto [key, cell] = heap_[1];
                if (!(key < limit)) {
                    return noCell;
                }
                const Key fresh = renew(cell);
                if (!(key < fresh)) {
                    return cell;
                }
                put(cell, fresh);
            } else if (size_ > 0 && current_ < limit.first >> shift_) {
                advance(renew);
            } else {
                return noCell;
            }
        }
    }

private:
    struct Place {
        std::uint32_t slot;   // in the ring, or inHeap
        std::uint32_t number; // there, from 1; 0 for a cell that is not in the queue
    };
    static constexpr std::uint32_t slots = 1024;
    static constexpr std::uint32_t inHeap = slots;

    // No cell goes back into the bucket that it comes from.
    void advance(auto renew) {
        std::vector<Cell>& bucket = ring_[std::uint32_t(++current_) % slots];
        size_ -= bucket.size();
        for (const Cell cell : bucket) {
            places_[cell] = {};
            put(cell, renew(cell));
        }
        bucket.clear();
    }

    // The gap sinks to the bottom first, since that is where most items belong.
    void replace(std::size_t place, const Item& item) {
        const std::size_t last = heap_.size() - 1;
        if (!(item < heap_[place])) {
            for (std::size_t child = 2 * place; child <= last; child = 2 * place) {
                child += std::size_t(child < last && heap_[child + 1] < heap_[child]);
                settle(std::exchange(place, child), heap_[child]);
            }
        }
        rise(place, item);
    }

    void rise(std::size_t place, const Item& item) {
        for (; place > 1 && item < heap_[place / 2]; place /= 2) {
            settle(place, heap_[place / 2]);
        }
        settle(place, item);
    }

    void settle(std::size_t place, const Item& item) {
        heap_[place] = item;
        places_[item.cell].number = std::uint32_t(place);
    }

    ZeroedArray<Place> places_;
    std::vector<Item> heap_ = std::vector<Item>(1); // counted from 1
    std::array<std::vector<Cell>, slots> ring_;
    int shift_;        // a key's bucket is its first part >> shift_
    Cost current_ = 0; // the last bucket that has gone into the heap
    std::size_t size_ = 0;
};

} // namespace pathlight::walk
