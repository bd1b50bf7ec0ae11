#pragma once

#include "core/query/preparation.h"

#include <algorithm>
#include <chrono>
#include <limits>
#include <stop_token>

namespace pathlight {

constexpr double noTimeLimit = std::numeric_limits<double>::infinity();

// Tells a run when to give up: at its time limit, or when asked to. Any thread may ask.
// It goes wherever work is done, so it also carries the ledger of the run's tables.
class Deadline {
public:
    explicit Deadline(double seconds = noTimeLimit, std::stop_token stop = {},
                      Ledger* ledger = nullptr)
        : seconds_(seconds), stop_(std::move(stop)), ledger_(ledger) {}

    [[nodiscard]] double elapsed() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

    // This deadline, or so many seconds from now if that is sooner.
    [[nodiscard]] Deadline within(double seconds) const {
        return Deadline(std::min(seconds, seconds_ - elapsed()), stop_, ledger_);
    }

    [[nodiscard]] bool passed() const {
        return stop_.stop_requested() || (seconds_ != noTimeLimit && elapsed() >= seconds_);
    }

    // For tight loops, which cannot afford to read the clock on every turn.
    [[nodiscard]] bool passedAt(std::uint64_t turn, unsigned every = 256) const {
        return turn % every == every - 1 && passed();
    }

    // Null when nobody keeps one.
    [[nodiscard]] Ledger* ledger() const { return ledger_; }
    [[nodiscard]] Deadline charging(Ledger& ledger) const {
        Deadline same = *this;
        same.ledger_ = &ledger;
        return same;
    }
    // For a table that is being made.
    void report(Headway headway) const {
        if (ledger_ && ledger_->listener) {
            ledger_->listener(headway);
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    double seconds_;
    std::stop_token stop_;
    Ledger* ledger_;
};

} // namespace pathlight
