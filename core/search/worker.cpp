#include "core/search/worker.h"

#include <tuple>
#include <utility>

#ifdef __linux__
#include <unistd.h>
#endif

namespace pathlight {

Worker::~Worker() {
    stop();
}

void Worker::start(Task task, OnFailure onFailure) {
    try {
        if (!thread_.joinable()) {
            thread_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
        }
    } catch (...) {
        onFailure(std::current_exception());
        return;
    }
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    waiting_ = std::move(task);
    onFailure_ = std::move(onFailure);
    wake_.notify_one();
}

void Worker::stop() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
}

void Worker::discard(std::shared_ptr<const void> thing) {
    if (!thread_.joinable()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    discarded_.push_back(std::move(thing));
    wake_.notify_one();
}

void Worker::serve(const std::stop_token& quit) {
#ifdef __linux__
    // With more searches than cores, the window's thread must come first. On Linux this affects
    // only the calling thread, and those that it starts.
    std::ignore = nice(10);
#endif
    while (!quit.stop_requested()) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, quit, [&] { return waiting_ || !discarded_.empty(); });
        auto discarded = std::exchange(discarded_, {});
        const Task task = std::exchange(waiting_, {});
        const OnFailure onFailure = std::exchange(onFailure_, {});
        const std::stop_token stop = stop_.get_token();
        lock.unlock();

        discarded.clear();
        try {
            if (task) {
                task(stop);
            }
        } catch (...) {
            onFailure(std::current_exception());
        }
    }
}

} // namespace pathlight
