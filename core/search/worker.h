#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace pathlight {

// A thread that cares only for the latest task. No call waits for a task, but the destructor.
class Worker {
public:
    using Task = std::function<void(std::stop_token)>;
    using OnFailure = std::function<void(const std::exception_ptr&)>;

    ~Worker();

    // Stops the running task, and replaces any that is still waiting. `onFailure` is given
    // whatever the task throws, or else, at once, the reason why the thread cannot start.
    void start(Task task, OnFailure onFailure);
    // Asks the latest task to stop. If it has not begun, it still runs, and finds itself stopped.
    void stop();
    // Lets go of something on the worker's thread, before the next task: freeing a large trace
    // takes longer than a frame.
    void discard(std::shared_ptr<const void> thing);

private:
    void serve(const std::stop_token& quit);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Task waiting_;
    OnFailure onFailure_;
    std::stop_source stop_;
    std::vector<std::shared_ptr<const void>> discarded_;
    std::jthread thread_; // from the first task on
};

} // namespace pathlight
