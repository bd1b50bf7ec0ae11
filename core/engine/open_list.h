// Open lists, and with them the order in which cells are taken. A cell whose cost improves is
// pushed again, and the search skips the older entry when it comes up.
#pragma once

#include "core/map/layout.h"
#include "core/query/options.h"

#include <algorithm>
#include <concepts>
#include <deque>

namespace pathlight {

// A cell, and the direction of the step that opened it, which tells its entries apart.
class Entry {
public:
    Entry() = default;
    Entry(Cell cell, int direction) : bits_(cell << 3 | direction) {}

    [[nodiscard]] Cell cell() const { return bits_ >> 3; }
    [[nodiscard]] int direction() const { return int(bits_ & 7); }

private:
    std::uint32_t bits_ = 0;
};

template <class List>
concept OpenList = requires(List list, Entry entry, Cost key, Cost h) {
    list.push(entry, key, h);
    { list.empty() } -> std::same_as<bool>; // it may be given a test for live entries
    { list.lowestKey() } -> std::same_as<Cost>;
    { list.pop() } -> std::same_as<Entry>;
    list.spare(); // an empty list that gives the same order
};

// First in, first out.
class Queue {
public:
    void push(Entry entry, Cost key, Cost /*h*/) { items_.emplace_back(entry, key); }
    Entry pop() {
        const Entry entry = items_.front().first;
        items_.pop_front();
        return entry;
    }
    [[nodiscard]] Cost lowestKey() const { return items_.front().second; }
    [[nodiscard]] bool empty(auto... /*isLive*/) const { return items_.empty(); }
    [[nodiscard]] static Queue spare() { return {}; }

private:
    std::deque<std::pair<Entry, Cost>> items_;
};

// Last in, first out.
class Stack {
public:
    void push(Entry entry, Cost /*key*/, Cost /*h*/) { entries_.push_back(entry); }
    Entry pop() {
        const Entry entry = entries_.back();
        entries_.pop_back();
        return entry;
    }
    [[nodiscard]] static Cost lowestKey() { return 0; }
    [[nodiscard]] bool empty(auto... /*isLive*/) const { return entries_.empty(); }
    [[nodiscard]] static Stack spare() { return {}; }

private:
    std::deque<Entry> entries_; // never pauses to copy itself, however large
};

// Lowest key first, for any keys and any tie rule.
class Heap {
public:
    explicit Heap(Ties ties) : ties_(ties) {}

    void push(Entry entry, Cost key, Cost h) {
        ++pushes_;
        items_.push_back({key, ties_ == Ties::LowestH ? h : 0,
                          ties_ == Ties::Oldest ? pushes_ : ~pushes_, entry});
        std::push_heap(items_.begin(), items_.end());
    }
    Entry pop() {
        std::pop_heap(items_.begin(), items_.end());
        const Entry entry = items_.back().entry;
        items_.pop_back();
        return entry;
    }
    [[nodiscard]] Entry first() const { return items_.front().entry; }
    [[nodiscard]] Cost lowestKey() const { return items_.front().key; }
    [[nodiscard]] bool empty(auto... /*isLive*/) const { return items_.empty(); }
    [[nodiscard]] Heap spare() const { return Heap(ties_); }
    void clear() {
        items_.clear();
        pushes_ = 0;
    }

private:
    struct Item {
        Cost key;
        Cost h;
        std::uint32_t turn;
        Entry entry;

        // The standard heap puts the greatest on top, so "less" means "later".
        bool operator<(const Item& other) const {
            return key != other.key ? key > other.key
                   : h != other.h   ? h > other.h
                                    : turn > other.turn;
        }
    };

    std::vector<Item> items_;
    std::uint32_t pushes_ = 0;
    Ties ties_;
};

} // namespace pathlight
