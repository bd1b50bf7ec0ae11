#pragma once

#include "core/query/options.h"
#include "core/trace/journey.h"
#include "core/trace/narrator.h"

#include <atomic>
#include <deque>
#include <functional>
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

// The very functions by which one side of a search ordered its nodes. They cost no room in the
// trace, and what is shown cannot differ from what was done.
struct Ordering {
    struct Waiting {
        NodeId node;
        Cost key;
        Cost h;
    };

    std::function<Cost(NodeId)> h;
    std::function<Cost(Cost g, Cost h)> key;
    // The first `limit` that the open list would give, had it been given these in this order.
    std::function<std::vector<NodeId>(std::span<const Waiting>, std::size_t limit)> rehearse;
};

// How one side of a search stood at its end, for a run whose steps did not all fit.
struct LastState {
    std::function<CellState(NodeId)> state;
    std::function<Way(NodeId)> way;
    std::vector<NodeId> openList;
};

// How a walk stood at its end, likewise.
struct LastOfWalk {
    Journey journey;
    Grid grid;
};

// Where one move of a walk led.
struct Footstep {
    std::int64_t step = 0;
    Cost cost = 0; // of this trial so far
    Point cell;
};

// The record of one run. A Recorder writes it on one thread, and any thread can read what has been
// published, which is always a whole number of steps.
class Trace {
public:
    // What one side of the search has handed over. Each part is null until it has.
    struct Handover {
        std::shared_ptr<const Ordering> ordering;
        std::shared_ptr<const LastState> last;
        std::shared_ptr<const LastOfWalk> walk;
    };

    struct Extent {
        std::size_t events = 0;
        std::int64_t steps = 0;    // that the events hold
        std::int64_t lastStep = 0; // the same, or beyond them if that step's state was kept
        std::size_t nodes = 0;     // the cells, and those after them
        Headway headway = {};      // of a table that the run is waiting for
        std::int64_t moves = 0;    // of a walk, that the events hold
        std::int64_t lastMove = 0; // the same, or those up to the last step
        bool truncated = false;    // the run went on, but the budget was spent
    };

    // A point of the plots over the timeline: the highest values from this step to the next sample.
    struct Sample {
        std::int64_t step;
        std::array<double, 2> values;
    };

    // For settled options.
    Trace(Map map, Options options, std::shared_ptr<const Narrator> narrator,
          std::shared_ptr<TraceBudget> budget = std::make_shared<TraceBudget>());
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace();

    [[nodiscard]] const Map& map() const { return map_; } // as the run began
    // Of every g, h and key in it.
    [[nodiscard]] Unit unit() const {
        return narrator_ && narrator_->outline().countsMoves ? Unit() : map_.grid.unit();
    }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const std::shared_ptr<const Narrator>& narrator() const { return narrator_; }

    [[nodiscard]] Extent published() const;
    // Those of one chunk lie side by side.
    static constexpr std::size_t chunkSize = 1 << 15;
    [[nodiscard]] const Event& event(std::size_t index) const {
        return (*chunks_[index / chunkSize])[index % chunkSize];
    }
    [[nodiscard]] const Note& note(std::size_t index) const;
    [[nodiscard]] std::array<Handover, 2> sides() const;
    [[nodiscard]] std::vector<Shape> fixtures() const; // shown at every step
    [[nodiscard]] std::vector<Sample> samples() const; // evenly spaced, 2048 at most
    [[nodiscard]] Spot spotOf(NodeId node) const;
    // Moves count from 1. Move 0 is at step 0, on the start.
    [[nodiscard]] Footstep footstep(std::int64_t move) const;
    // The cells that the moves after `first` led to, up to `last`.
    [[nodiscard]] std::vector<Point> cellsWalked(std::int64_t first, std::int64_t last) const;
    // How many moves have been made by the end of a step.
    [[nodiscard]] std::int64_t movesBy(std::int64_t step) const;

private:
    friend class Recorder;

    using Chunk = std::array<Event, chunkSize>;

    Map map_;
    Layout layout_;
    Options options_;
    std::shared_ptr<const Narrator> narrator_;
    std::shared_ptr<TraceBudget> budget_;
    std::int64_t bytes_ = 0;
    // Sized once, so that a reader never sees it move.
    std::vector<std::unique_ptr<Chunk>> chunks_;

    mutable std::mutex mutex_; // guards the rest
    Extent published_;
    std::deque<Note> notes_;
    std::array<Handover, 2> sides_;
    std::vector<Shape> fixtures_;
    std::vector<Sample> samples_;
    std::deque<Footstep> footsteps_;
    std::vector<Spot> spots_; // of the nodes that are no cells
};

} // namespace pathlight
