#pragma once

#include "core/engine/algorithm.h"
#include "core/trace/recorder.h"

namespace pathlight::walk {

// The types of a walk's own marks.
enum Mark : std::uint8_t {
    Skipped, // a wall did not fall on this cell
    Looked,  // the number: how many cells were not as the walker believed
    Settled, // a cell has left the open list without being expanded
    Rekeyed, // its key was out of date
};

// What a walk and its planner tell the recorder. It keeps the picture that its events add up to,
// which becomes the last step if they do not all fit.
class Logbook {
public:
    explicit Logbook(const Job& job);

    [[nodiscard]] Recorder& recorder() { return recorder_; }
    [[nodiscard]] bool isFull() const { return recorder_.isFull(); }

    // The world.
    void change(Point cell, Weight old, Weight weight, bool isBelieved);
    void skip(Point cell);
    void see(Point cell, bool surprises);
    void looked(Cell walker);

    // Each of these begins a step.
    void move(Cell to, Cost cost);
    void act(Cell walker, Marking deed);
    void beginTrial(Cell start);
    void expand(Cell cell, Cost key);
    // This is a whole step. `how` is a sentence on the way that the plan was found.
    void planned(std::span<const Point> plan, Cost cost, std::string_view how);

    // For a planner that keeps its own values. `shade` colours a cell that is expanded.
    void set(Cell cell, unsigned index, Cost value);
    [[nodiscard]] Cost value(Cell cell, unsigned index) const {
        return journey_.value(cell, index);
    }
    void show(Cell cell, CellState state, Cost shade = 0);
    [[nodiscard]] CellState state(Cell cell) const { return (*shown_)[cell].state; }
    void touch(Cell cell);

    void keepNodes();
    void keepJourney(Grid truth);

private:
    struct Shown {
        Cost shade;
        CellState state;
    };

    void enter(Cell cell, Marking entry);
    [[nodiscard]] std::array<double, 2> plotted() const;

    Recorder& recorder_;
    Layout layout_;
    bool hasOpenList_;
    Journey journey_;
    std::vector<bool> seen_; // ever, in fog
    std::shared_ptr<ZeroedArray<Shown>> shown_;
    std::uint32_t surprises_ = 0; // in this look
    Cost cost_ = 0;               // of this trial
    Cost planCost_ = 0;
};

} // namespace pathlight::walk
