#include "core/search/replay.h"

namespace pathlight {

void Replay::update(Run::Progress progress) {
    progress_ = std::move(progress);
    if (!progress_.trace) {
        return;
    }
    extent_ = progress_.trace->published();
    try {
        if (!playhead_) {
            playhead_ = std::make_unique<Playhead>(progress_.trace);
        }
    } catch (const std::bad_alloc&) {
        progress_.outOfMemory = true;
    }
}

std::int64_t Replay::driveSteps() const {
    const bool isRoute = progress_.result && progress_.trace->algorithm().order == Order::Route;
    // One step shows the route, and the rest drive it.
    return isRoute ? std::min<std::int64_t>(std::int64_t(progress_.result->steps()), 200) + 1 : 0;
}

std::int64_t Replay::lastStep() const {
    return extent_.steps + driveSteps();
}

std::int64_t Replay::step() const {
    if (!playhead_) {
        return 0;
    }
    return playhead_->step() < extent_.steps ? playhead_->step()
                                             : std::clamp(wanted_, extent_.steps, lastStep());
}

bool Replay::seek(std::int64_t step, std::size_t maxEvents) {
    wanted_ = step;
    return !playhead_ || playhead_->seekStep(std::min(step, extent_.steps), maxEvents);
}

const Result* Replay::result() const {
    const bool reached = playhead_ && playhead_->position() == extent_.events &&
                         (driveSteps() == 0 || wanted_ > extent_.steps);
    return reached ? progress_.result.get() : nullptr;
}

std::optional<double> Replay::drive() const {
    if (!result() || driveSteps() < 2) {
        return std::nullopt;
    }
    return double(step() - extent_.steps - 1) / double(driveSteps() - 1);
}

bool Replay::isBetweenSteps() const {
    return !playhead_ || playhead_->position() >= extent_.events ||
           progress_.trace->event(playhead_->position()).beginsStep();
}

Cue Replay::cue() const {
    if (result()) {
        return result()->status == Status::NoPath ? Cue::NoPath
               : result()->found()                ? Cue::Found
                                                  : Cue::Expand;
    }
    if (!playhead_ || playhead_->step() == 0) {
        return Cue::Start;
    }
    const std::size_t position =
        isBetweenSteps() ? playhead_->stepBegin() : playhead_->position() - 1;
    switch (progress_.trace->event(position).kind()) {
    case Event::Open:
        return Cue::Open;
    case Event::Improve:
        return Cue::Improve;
    case Event::Ray:
        return Cue::Ray;
    case Event::Forced:
        return Cue::Forced;
    case Event::Note:
    case Event::Scene:
        return playhead_->note()->cue;
    default:
        return Cue::Expand;
    }
}

} // namespace pathlight
