#pragma once

#include <algorithm>
#include <memory>

namespace pathlight {

// A stack in one array. Unlike a std::vector it keeps its growing out of line, so that a push is
// a few instructions, and it can be resized without writing to it.
template <class Item>
class Pile {
public:
    [[nodiscard]] Item* begin() const { return items_.get(); }
    [[nodiscard]] Item* end() const { return end_; }
    [[nodiscard]] std::size_t size() const { return end() - begin(); }
    [[nodiscard]] bool empty() const { return end() == begin(); }
    [[nodiscard]] Item top() const { return end_[-1]; }

    void push(Item item) {
        if (end_ == limit_) [[unlikely]] {
            reserve(2 * size() + 8);
        }
        *end_++ = item;
    }
    Item pop() { return *--end_; }
    void clear() { end_ = begin(); }
    // Without a branch for the processor to guess wrong.
    void keepIf(auto test) {
        Item* kept = begin();
        for (const Item item : *this) {
            *kept = item;
            kept += test(item) ? 1 : 0;
        }
        end_ = kept;
    }
    // Any new items are left for the caller to fill in.
    void resize(std::size_t size) {
        if (size > std::size_t(limit_ - begin())) [[unlikely]] {
            reserve(2 * size);
        }
        end_ = begin() + size;
    }

private:
    [[gnu::noinline, gnu::cold]] void reserve(std::size_t capacity) {
        auto larger = std::make_unique_for_overwrite<Item[]>(capacity);
        end_ = std::copy(begin(), end(), larger.get());
        limit_ = larger.get() + capacity;
        items_ = std::move(larger);
    }

    std::unique_ptr<Item[]> items_;
    Item* end_ = nullptr;
    Item* limit_ = nullptr;
};

} // namespace pathlight
