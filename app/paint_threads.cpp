#include "app/paint_threads.h"

#include <QThreadPool>

#include <algorithm>
#include <future>
#include <thread>

namespace pathlight {

void startPaintThreads() {
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setExpiryTimeout(-1);
    std::promise<void> over; // until it goes, each thread is busy, so the pool starts another
    const std::shared_future<void> busy = over.get_future();
    int count = 0;
    try {
        for (; count < std::min(pool.maxThreadCount(), 4); ++count) {
            std::thread([] {}).join(); // throws where Qt would only warn
            pool.start([busy] { busy.wait(); });
        }
    } catch (const std::system_error&) {
        if (count == 0) {
            throw;
        }
    }
    pool.setMaxThreadCount(count);
}

} // namespace pathlight
