#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace pathlight {

// An array of zeros that takes memory and time only where it is touched, so that a short search
// on a huge map stays cheap. A std::vector would write every element first.
template <class Item>
class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t count)
        : items_(static_cast<Item*>(std::calloc(count, sizeof(Item)))) {
        if (!items_) {
            throw std::bad_alloc();
        }
    }

    explicit operator bool() const { return bool(items_); }
    Item& operator[](std::size_t index) { return items_.get()[index]; }
    const Item& operator[](std::size_t index) const { return items_.get()[index]; }

private:
    struct Free {
        void operator()(Item* items) const { std::free(items); }
    };

    std::unique_ptr<Item, Free> items_;
};

} // namespace pathlight
