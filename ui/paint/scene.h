#pragma once

#include "core/search/run_view.h"
#include "core/study/field.h"
#include "ui/paint/overview.h"

#include <cmath>

namespace pathlight {

constexpr std::size_t valuesInACell = 3;

// All that a picture of the map shows. Only the map is required.
struct Scene {
    struct Flag {
        Point cell;
        bool right; // a tick, or else a cross
    };

    // A cell that has just been opened or expanded.
    struct Change {
        Point cell;
        Side side;
        double progress = 0; // of its motion, from 0 to 1
    };

    const Map* map = nullptr;
    const RunView* run = nullptr;
    const RunView* other = nullptr; // with it, the picture shows how the two runs differ
    const Field* field = nullptr;
    Overview* overview = nullptr; // to keep between frames; without one, it is made each time
    std::optional<double> drive;  // how far along the path the rover is, from 0 to 1
    double lag = 0;               // the share of a walker's last move that it has yet to glide
    std::span<const Change> changes = {};
    bool showValues = true;  // the nodes' values and parents, where the cells are large enough
    bool showWeights = true; // as numbers
    bool isPrecise = false;  // two decimals matter more than large type
    bool showTree = false;   // a line from each reached cell to its parent
    bool showArt = false;    // the map's own, if it has any

    std::optional<Point> hovered;
    std::optional<Point> inspected;
    std::vector<Flag> flags;

    [[nodiscard]] const Grid& grid() const { return run && run->grid() ? *run->grid() : map->grid; }
    // The run, if its own nodes are to be shown.
    [[nodiscard]] const RunView* search() const {
        return run && !other && run->search() ? run : nullptr;
    }
    [[nodiscard]] bool hasReached(Point cell) const {
        const Playhead* nodes = search() ? run->search() : nullptr;
        return nodes && (nodes->state(cell, Side::Forward) != CellState::Unseen ||
                         nodes->state(cell, Side::Backward) != CellState::Unseen);
    }
    [[nodiscard]] bool showsArrows() const {
        return run && !other && !showTree && !isPrecise &&
               std::ranges::count(run->outline().legend, Role::Arrow, &LegendEntry::role) > 0;
    }
    // Whether the way to its parent is drawn through the middle of each cell.
    [[nodiscard]] bool showsWays() const { return showTree || showsArrows(); }
    // Thousands of small numbers would only be noise, and any would hide the ways.
    [[nodiscard]] bool showsValuesAt(double cell) const {
        return showValues && cell >= (showsWays() ? 44 : grid().cellCount() <= 500 ? 13 : 24);
    }
    // Infinite where the overlay has no value.
    [[nodiscard]] float fieldAt(Point cell) const {
        return field && map->grid.contains(cell)
                   ? field->values[std::size_t(cell.y) * map->grid.width() + cell.x]
                   : INFINITY;
    }
};

} // namespace pathlight
