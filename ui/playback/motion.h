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
    // Lets a walker glide over a move that it has just made, at so many moves a second. At 0 it
    // jumps.
    void glide(const RunView& run, double seconds, double pace);
    // Ends all that moves.
    void still();
    // The rover drives a path once, unless playback goes back in between.
    void rewind();

    [[nodiscard]] bool isMoving() const { return !changes_.empty() || drive_ || lag_ > 0; }
    [[nodiscard]] std::span<const Scene::Change> changes() const { return changes_; }
    // How far the rover has come along the path, while it drives.
    [[nodiscard]] std::optional<double> drive() const;
    // The share of a walker's last move that it has yet to glide.
    [[nodiscard]] double lag() const { return lag_; }

private:
    std::vector<Scene::Change> changes_;
    std::pair<std::int64_t, std::size_t> moment_;
    std::optional<double> drive_; // the share of its time that has passed
    std::int64_t moves_ = 0;
    double lag_ = 0;
    bool hasDriven_ = false;
};

} // namespace pathlight
