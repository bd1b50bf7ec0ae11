#pragma once

#include <QtGlobal>

#include <cstddef>

#ifdef Q_OS_LINUX
#include <pthread.h>
#endif

namespace pathlight::test {

#ifdef Q_OS_LINUX

// While it lives, no new thread can start: each asks for a stack that no machine has room for.
class NoThreads {
public:
    static constexpr bool works = true;

    NoThreads() {
        pthread_getattr_default_np(&before_);
        pthread_attr_t huge;
        pthread_attr_init(&huge);
        pthread_attr_setstacksize(&huge, std::size_t{1} << 60);
        pthread_setattr_default_np(&huge);
        pthread_attr_destroy(&huge);
    }
    ~NoThreads() {
        pthread_setattr_default_np(&before_);
        pthread_attr_destroy(&before_);
    }
    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;

private:
    pthread_attr_t before_{};
};

#else

// No other system has such a setting, so a test that needs a thread to fail must skip itself.
struct [[maybe_unused]] NoThreads {
    static constexpr bool works = false;
};

#endif

} // namespace pathlight::test
