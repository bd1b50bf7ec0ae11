#pragma once

#include "core/search/replay.h"
#include "core/study/field.h"
#include "ui/paint/overview.h"

#include <cmath>

namespace pathlight {

// All that a picture of the map shows. Only the map is required.
struct Scene {
    struct Flag {
        Point cell;
        bool right; // a tick, or else a cross
    };

    const Map* map = nullptr;
    const Options* options = nullptr; // for the legend
    const Replay* replay = nullptr;
    const Replay* other = nullptr; // with it, the picture shows how the two runs differ
    const Field* field = nullptr;
    Overview* overview = nullptr; // to keep between frames; without one, it is made each time
    std::optional<double> drive;  // how far along the path the rover is, from 0 to 1
    bool showValues = true;       // g, h, f and parents, where the cells are large enough

    std::optional<Point> hovered;
    std::optional<Point> inspected;
    std::vector<Flag> flags;

    // Null before the first step, when there is only the map to see.
    [[nodiscard]] const Playhead* search() const {
        const Playhead* playhead = replay ? replay->playhead() : nullptr;
        return playhead && playhead->step() > 0 ? playhead : nullptr;
    }
    [[nodiscard]] const Result* result() const { return replay ? replay->result() : nullptr; }
    [[nodiscard]] bool isRoute() const {
        return replay && replay->playhead() &&
               replay->playhead()->trace().algorithm().order == Order::Route;
    }
    // Infinite where the overlay has no value.
    [[nodiscard]] float fieldAt(Point cell) const {
        return field && map->grid.contains(cell)
                   ? field->values[std::size_t(cell.y) * map->grid.width() + cell.x]
                   : INFINITY;
    }
    // The shortest path, if the result is known to be longer.
    [[nodiscard]] const Result* shorter() const {
        const Result* shortest = result() ? replay->progress().shortest.get() : nullptr;
        return shortest && shortest->cost < result()->cost * (1 - 1e-12) ? shortest : nullptr;
    }
};

} // namespace pathlight
