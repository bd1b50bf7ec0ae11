#pragma once

namespace pathlight {

// Where a map lies in the world, with y upwards.
struct Frame {
    double resolution = 1; // metres along a cell's side
    double x = 0;          // of the map's lower left corner, in metres
    double y = 0;
    double yaw = 0; // in radians, anticlockwise

    friend bool operator==(const Frame&, const Frame&) = default;
};

} // namespace pathlight
