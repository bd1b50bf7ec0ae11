#pragma once

#include "core/engine/terrain.h"

namespace pathlight {

// How far each part of the map is from any wall or change of weight, so that a line of sight can
// cross even ground in strides.
class Clearance {
public:
    static constexpr int blockSide = 8;

    explicit Clearance(const Terrain& terrain);
    static bool prepare(const Deadline& /*deadline*/) { return true; } // making it is quick
    [[nodiscard]] std::size_t bytes() const { return distances_.size() * sizeof(distances_[0]); }

    // Every cell of the map within this many steps is open and weighs the same. Negative if that is
    // not known even of the cell itself.
    [[nodiscard]] int at(Point point) const { return (distances_[blockOf(point)] - 1) * blockSide; }

private:
    [[nodiscard]] Cell blockOf(Point point) const {
        return blocks_.cell(
            {int(unsigned(point.x) / blockSide), int(unsigned(point.y) / blockSide)});
    }

    Layout blocks_;
    std::vector<std::int16_t> distances_; // in blocks, to the nearest with a wall or a change
};

} // namespace pathlight
