#pragma once

#include "core/query/deadline.h"

#include <atomic>
#include <future>
#include <optional>
#include <system_error>
#include <thread>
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
        } catch (...) {
            next = count;
            throw;
        }
    };

    std::vector<std::future<std::optional<std::size_t>>> others;
    others.reserve(threads);
    while (others.size() + 1 < threads) {
        try {
            others.push_back(std::async(std::launch::async, help));
        } catch (const std::system_error&) {
            break; // the system has no more threads to give
        }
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

// Does the items of one task of a table on every core, as `work(scratch, item)`, and reports its
// headway. Each thread has its own `makeScratch()`. An item writes only to its own place, so that
// the table is the same however many threads there are, and is soon done, since the deadline is
// looked at between items. False if that passes first.
bool prepareInParallel(const char* task, std::size_t count, const Deadline& deadline,
                       const auto& makeScratch, const auto& work) {
    static const std::size_t cores = std::thread::hardware_concurrency();
    const std::size_t reportEvery = count / 100 + 1;
    std::atomic<bool> cutShort = false;
    const auto makeWork = [&] {
        return [&, scratch = makeScratch()](std::size_t item) mutable {
            if (cutShort || deadline.passed()) {
                cutShort = true;
                return;
            }
            if (item % reportEvery == 0) {
                deadline.report({task, double(item) / double(count)});
            }
            work(scratch, item);
        };
    };
    // A small task is over before another thread would have started.
    auto own = makeWork();
    std::size_t done = 0;
    for (const Deadline alone(0.0005); done < count && !alone.passed();) {
        own(done++);
    }
    const auto onTheRest = [done](auto worker) {
        return [done, each = std::move(worker)](std::size_t item) mutable { each(done + item); };
    };
    inParallel(count - done, std::min(cores, count - done), onTheRest(std::move(own)),
               [&] { return onTheRest(makeWork()); });
    return !cutShort;
}

// The same as `work(item)`.
bool prepareInParallel(const char* task, std::size_t count, const Deadline& deadline,
                       const auto& work) {
    return prepareInParallel(
        task, count, deadline, [] { return nullptr; },
        [&](std::nullptr_t, std::size_t item) { work(item); });
}

} // namespace pathlight
