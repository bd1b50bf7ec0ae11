#pragma once

#include "core/map/grid.h"

namespace pathlight {

class Terrain;

// Holds the terrain of a grid that is being edited. A terrain that anyone else holds is never
// changed: a new one takes its place here, and inherits the tables that can be repaired.
class LiveTerrain {
public:
    explicit LiveTerrain(const Grid& grid);
    explicit LiveTerrain(std::shared_ptr<const Terrain> terrain) : terrain_(std::move(terrain)) {}

    // For any grid, and quickest for an edited copy of the last.
    void update(const Grid& grid);

    [[nodiscard]] const std::shared_ptr<const Terrain>& shared() const { return terrain_; }
    const Terrain& operator*() const { return *terrain_; }
    const Terrain* operator->() const { return terrain_.get(); }

private:
    void own(std::shared_ptr<Terrain> terrain);

    std::shared_ptr<const Terrain> terrain_;
    Terrain* own_ = nullptr; // the same, if it was made here
};

} // namespace pathlight
