#pragma once

#include <atomic>
#include <future>
#include <optional>
#include <system_error>
#include <vector>

namespace pathlight {

// Does each of the items from 0 up to `count`, on at most `threads` threads. This one calls
// `work(item)`, and each other calls the function that `makeWork()` gives it. The others only save
// time: if one cannot start or runs out of memory, the rest do its share, even the item it began.
void inParallel(std::size_t count, std::size_t threads, auto work, const auto& makeWork) {
    std::atomic<std::size_t> next = 0;
    const auto help = [&]() -> std::optional<std::size_t> {
        std::optional<std::size_t> begun;
        try {
            auto own = makeWork();
            for (begun = next++; *begun < count; begun = next++) {
                own(*begun);
            }
            return std::nullopt;
        } catch (const std::bad_alloc&) {
            return begun;
        }
    };

    std::vector<std::future<std::optional<std::size_t>>> others;
    others.reserve(threads);
    try {
        while (others.size() + 1 < threads) {
            others.push_back(std::async(std::launch::async, help));
        }
    } catch (const std::system_error&) { // the system has no more threads to give
    }
    try {
        for (std::size_t item = next++; item < count; item = next++) {
            work(item);
        }
    } catch (...) {
        next = count; // or the failure would wait for all the work to be done
        throw;
    }
    for (auto& other : others) {
        if (const std::optional<std::size_t> unfinished = other.get()) {
            work(*unfinished);
        }
    }
}

} // namespace pathlight
