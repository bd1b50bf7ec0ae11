#pragma once

#include "core/engine/terrain.h"
#include "core/map/map.h"
#include "core/search/catalog.h"
#include "core/trace/event.h"
#include "core/trace/note.h"

#include <atomic>
#include <deque>
#include <mutex>

namespace pathlight {

// The memory that a group of traces may use between them.
class TraceBudget {
public:
    static constexpr std::int64_t usualBytes = std::int64_t{448} << 20;

    explicit TraceBudget(std::int64_t bytes = usualBytes) : total_(bytes), left_(bytes) {}

    [[nodiscard]] std::int64_t total() const { return total_; }
    bool take(std::int64_t bytes) {
        if (left_.fetch_sub(bytes) >= bytes) {
            return true;
        }
        left_ += bytes;
        return false;
    }
    void giveBack(std::int64_t bytes) { left_ += bytes; }

private:
    std::int64_t total_;
    std::atomic<std::int64_t> left_;
};

// The record of one run. A Recorder writes it on one thread, and any thread can read what has been
// published, which is always a whole number of steps.
class Trace {
public:
    struct Extent {
        std::size_t events = 0;
        std::int64_t steps = 0;
        bool truncated = false; // the run went on, but the budget was spent
    };

    // A point of the plot over the timeline.
    struct Sample {
        std::int64_t step;
        double open; // cells; for a route, the bound on its cost
        double key;  // of the cell expanded; for a route, the best cost so far
    };

    Trace(std::shared_ptr<const Terrain> terrain, Markers markers, const Options& options,
          std::shared_ptr<TraceBudget> budget = std::make_shared<TraceBudget>());
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace();

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const Markers& markers() const { return markers_; }
    [[nodiscard]] const Options& options() const { return options_; } // settled
    [[nodiscard]] const Algorithm& algorithm() const { return algorithm_; }

    [[nodiscard]] Extent published() const;
    [[nodiscard]] Event event(std::size_t index) const {
        return (*chunks_[index / chunkSize])[index % chunkSize];
    }
    [[nodiscard]] const Note& note(std::size_t index) const;
    [[nodiscard]] std::vector<Sample> samples() const; // evenly spaced, 2048 at most

private:
    friend class Recorder;

    static constexpr std::size_t chunkSize = 1 << 15;
    using Chunk = std::array<Event, chunkSize>;

    std::shared_ptr<const Terrain> terrain_;
    Markers markers_;
    Options options_;
    const Algorithm& algorithm_;
    std::shared_ptr<TraceBudget> budget_;
    std::int64_t bytes_ = 0;
    // Sized once, so that a reader never sees it move.
    std::vector<std::unique_ptr<Chunk>> chunks_;

    mutable std::mutex mutex_; // guards the rest
    Extent published_;
    std::deque<Note> notes_;
    std::vector<Sample> samples_;
};

} // namespace pathlight
