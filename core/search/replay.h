#pragma once

#include "core/search/run.h"
#include "core/trace/playhead.h"

namespace pathlight {

// A run as far as playback has got. It keeps the answer back until playback reaches it.
class Replay {
public:
    // Takes in what the run has produced since the last call.
    void update(Run::Progress progress);

    [[nodiscard]] const Run::Progress& progress() const { return progress_; }
    // Null until the run has begun.
    [[nodiscard]] Playhead* playhead() { return playhead_.get(); }
    [[nodiscard]] const Playhead* playhead() const { return playhead_.get(); }

    // So far. A route's timeline goes on past its search, for the drive along it.
    [[nodiscard]] std::int64_t lastStep() const;
    [[nodiscard]] std::int64_t step() const;
    // False if `maxEvents` were too few to get there.
    bool seek(std::int64_t step, std::size_t maxEvents = Playhead::noLimit);

    // Null until playback reaches it.
    [[nodiscard]] const Result* result() const;
    // How far along a route the rover is, from 0 to 1.
    [[nodiscard]] std::optional<double> drive() const;
    // What the search did last.
    [[nodiscard]] Cue cue() const;
    [[nodiscard]] bool isBetweenSteps() const;

private:
    [[nodiscard]] std::int64_t driveSteps() const;

    Run::Progress progress_;
    Trace::Extent extent_;
    std::unique_ptr<Playhead> playhead_;
    std::int64_t wanted_ = 0;
};

} // namespace pathlight
