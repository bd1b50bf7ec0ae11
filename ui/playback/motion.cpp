#include "ui/playback/motion.h"

#include <utility>

namespace pathlight {
namespace {

constexpr double changeSeconds = 0.25;
constexpr double driveSeconds = 2.5;
constexpr double crowdSeconds = 6; // many units take longer to watch
// In one frame; any more is a jump. One step can cross all the events, when it comes after those
// for which a trace had no room.
constexpr std::int64_t mostSteps = 3;
constexpr std::size_t mostEvents = 10'000;

} // namespace

void Motion::follow(const RunView& run, double seconds, bool isSlow, bool mayDrive) {
    for (Scene::Change& change : changes_) {
        change.progress += seconds / changeSeconds;
    }
    std::erase_if(changes_, [](const Scene::Change& change) { return change.progress >= 1; });
    if (!run.search() || run.moment() < moment_ || run.step() > moment_.first + mostSteps ||
        run.moment().second > moment_.second + mostEvents) {
        changes_.clear();
    } else if (isSlow) {
        for (const std::pair<Point, Side>& change : run.changesSince(moment_.second)) {
            std::erase_if(changes_, [&](const Scene::Change& old) {
                return std::pair(old.cell, old.side) == change;
            });
            changes_.push_back({change.first, change.second});
        }
    }
    moment_ = run.moment();

    if (drive_) {
        *drive_ += seconds /
                   (run.result() && run.result()->paths.size() > 1 ? crowdSeconds : driveSeconds);
        drive_ = *drive_ < 1 ? drive_ : std::nullopt;
    }
    if (!run.result()) {
        rewind();
    } else if (run.hasPath() && !std::exchange(hasDriven_, true) && mayDrive) {
        drive_ = 0.0;
    }
}

void Motion::glide(const RunView& run, double seconds, double pace) {
    const std::int64_t moves = run.journey() ? run.journey()->moves() : 0;
    const std::int64_t made = moves - std::exchange(moves_, moves);
    lag_ = pace > 0 && (made == 0 || made == 1)
               ? std::max((made == 1 ? 1 : lag_) - seconds * pace, 0.0)
               : 0;
}

void Motion::still() {
    lag_ = 0;
    changes_.clear();
    drive_.reset();
}

void Motion::rewind() {
    drive_.reset();
    hasDriven_ = false;
}

std::optional<double> Motion::drive() const {
    // It gathers speed, and slows down for the end.
    return drive_ ? std::optional(*drive_ * *drive_ * (3 - 2 * *drive_)) : std::nullopt;
}

} // namespace pathlight
