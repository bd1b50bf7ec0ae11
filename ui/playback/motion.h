#pragma once

#include "ui/paint/scene.h"

namespace pathlight {

// What still moves in a pane once its run has come to a step: the cells that have just changed, and
// the rover.
class Motion {
public:
    // Lets this much time pass, and takes in where the run is now. Only a short move forward sets
    // cells in motion, and only if `isSlow`.
    void follow(const RunView& run, double seconds, bool isSlow, bool mayDrive);
    // Ends all that moves.
    void still();
    // The rover drives a path once, unless playback goes back in between.
    void rewind();

    [[nodiscard]] bool isMoving() const { return !changes_.empty() || drive_; }
    [[nodiscard]] std::span<const Scene::Change> changes() const { return changes_; }
    // How far the rover has come along the path, while it drives.
    [[nodiscard]] std::optional<double> drive() const;

private:
    std::vector<Scene::Change> changes_;
    std::pair<std::int64_t, std::size_t> moment_;
    std::optional<double> drive_; // the share of its time that has passed
    bool hasDriven_ = false;
};

} // namespace pathlight
