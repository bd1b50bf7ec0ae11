#include "app/paint_threads.h"

#include <QThreadPool>

#include <algorithm>
#include <future>
#include <thread>

namespace pathlight {
namespace {

// How many threads can run at once, up to `most`. Throws if it is below `least`.
int spareThreads(int least, int most) {
    std::vector<std::jthread> trials;
    std::promise<void> over; // goes first, which ends them
    const std::shared_future<void> busy = over.get_future();
    try {
        while (std::ssize(trials) < most) {
            trials.emplace_back([busy] { busy.wait(); });
        }
    } catch (const std::system_error&) {
        if (std::ssize(trials) < least) {
            throw;
        }
    }
    return int(trials.size());
}

} // namespace

void startPaintThreads(int others) {
    QThreadPool& pool = *QThreadPool::globalInstance();
    const int wanted = std::min(pool.maxThreadCount(), 4);
    pool.setMaxThreadCount(spareThreads(others + 1, others + wanted) - others);
    pool.setExpiryTimeout(-1);
    std::promise<void> over; // until it goes, each thread is busy, so the pool starts another
    const std::shared_future<void> busy = over.get_future();
    for (int i = 0; i < pool.maxThreadCount(); ++i) {
        pool.start([busy] { busy.wait(); });
    }
}

} // namespace pathlight
