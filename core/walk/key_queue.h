#pragma once

#include "core/map/layout.h"
#include "core/map/zeroed_array.h"

#include <utility>

namespace pathlight::walk {

// Keys compare by their first part, and then by their second.
struct Key {
    Cost first;
    Cost second;

    friend bool operator==(Key, Key) = default;
    friend bool operator<(Key a, Key b) { return a.first - Cost(a.second < b.second) < b.first; }
};

// Cells by lowest key, and among equals in row order. Any of them can get a new key, or leave.
class KeyQueue {
public:
    struct Item {
        Key key;
        Cell cell;

        // One sum in place of three tests, whose outcomes the processor could not guess.
        friend bool operator<(const Item& a, const Item& b) {
            return Key{a.key.first, a.key.second - Cost(a.cell < b.cell)} < b.key;
        }
    };

    explicit KeyQueue(std::size_t cells) : places_(cells), heap_(1) {}

    [[nodiscard]] std::size_t size() const { return heap_.size() - 1; }
    [[nodiscard]] bool contains(Cell cell) const { return places_[cell] != 0; }
    [[nodiscard]] const Item& first() const { return heap_[1]; }

    void put(Cell cell, Key key) {
        if (contains(cell)) {
            replace(places_[cell], {key, cell});
        } else {
            heap_.emplace_back();
            rise(size(), {key, cell});
        }
    }

    void remove(Cell cell) {
        const std::size_t place = std::exchange(places_[cell], 0);
        const Item last = heap_.back();
        heap_.pop_back();
        if (place < heap_.size()) {
            replace(place, last);
        }
    }

private:
    // The gap sinks to the bottom first, since that is where most items belong.
    void replace(std::size_t place, const Item& item) {
        if (!(item < heap_[place])) {
            for (std::size_t child = 2 * place; child <= size(); child = 2 * place) {
                child += std::size_t(child < size() && heap_[child + 1] < heap_[child]);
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
        places_[item.cell] = std::uint32_t(place);
    }

    ZeroedArray<std::uint32_t> places_; // in the heap, or 0
    std::vector<Item> heap_;            // counted from 1
};

} // namespace pathlight::walk
