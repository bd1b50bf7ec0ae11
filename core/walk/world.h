#pragma once

#include "core/engine/algorithm.h"
#include "core/walk/belief.h"

namespace pathlight::walk {

class Logbook;

// The true map, which changes, and what the walker has made of it.
class World {
public:
    // The logbook is null when nobody watches.
    World(const Job& job, Logbook* log);

    [[nodiscard]] const Grid& truth() const { return truth_; }
    [[nodiscard]] const Belief& belief() const { return belief_; }
    [[nodiscard]] bool hasChanged() const { return hasChanged_; }
    [[nodiscard]] std::int64_t wallsSkipped() const { return wallsSkipped_; }
    [[nodiscard]] std::int64_t changesLeft() const { return std::int64_t(changes_.size() - made_); }

    // Makes the changes that are due after so many moves. No wall falls on the walker, on an end,
    // or on the start if the walker is to come back to it.
    void change(std::int64_t moves, Point walker, bool comesBack);
    // Adds the surprises to `news`.
    void look(Point walker, std::vector<Surprise>& news);

private:
    [[nodiscard]] bool crushes(Point wallCell, Point agent) const;
    [[nodiscard]] Box viewFrom(Point walker) const;
    void see(Point cell, std::vector<Surprise>& news);

    const Job& job_;
    Logbook* log_;
    Body body_;
    Grid truth_;
    Belief belief_;
    std::vector<Change> changes_; // in the order in which they happen
    std::size_t made_ = 0;
    std::size_t noticed_ = 0; // of those, by the last look
    Box view_;                // at the last look
    bool hasChanged_ = false;
    std::int64_t wallsSkipped_ = 0;
};

} // namespace pathlight::walk
