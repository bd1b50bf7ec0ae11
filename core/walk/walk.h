// The walking loop, and what it asks of a planner.
#pragma once

#include "core/walk/world.h"

#include <memory>

namespace pathlight::walk {

class Planner {
public:
    struct Work {
        std::int64_t plans = 0; // in this trial
        std::int64_t expanded = 0;
        std::int64_t largestOpen = 0;
    };

    // The logbook is null when nobody watches.
    Planner(const Job& job, const Belief& belief, Logbook* log)
        : job_(job), belief_(belief), log_(log) {}
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;
    virtual ~Planner() = default;

    virtual void beginTrial() {}
    // The direction of the next move, given what has surprised the walker since the last call.
    // Nothing if it believes that there is no path, or the deadline has passed.
    virtual std::optional<int> plan(Cell walker, std::span<const Surprise> news) = 0;
    // The walk is over, and its steps did not all fit in the trace.
    virtual void keepLastState();

    [[nodiscard]] const Work& work() const { return work_; }

protected:
    const Job& job_;
    const Belief& belief_;
    Logbook* log_;
    Work work_;
};

// The weight by which a walker multiplies a distance, so that h is never too high.
Weight lightestInWalk(const Terrain& terrain, const Markers& markers);

using MakePlanner = std::unique_ptr<Planner> (*)(const Job&, const Belief&, Logbook*);

// A trial that has not ended after `mostMoves` is stopped.
Result walkWith(const Job& job, MakePlanner makePlanner, std::size_t mostMoves);

template <class Kind>
Result walkWith(const Job& job) {
    const auto make = [](const Job& same, const Belief& belief, Logbook* log) {
        return std::unique_ptr<Planner>(std::make_unique<Kind>(same, belief, log));
    };
    return walkWith(job, make, Kind::mostMoves);
}

constexpr std::size_t anyMoves = std::numeric_limits<std::size_t>::max();

} // namespace pathlight::walk
