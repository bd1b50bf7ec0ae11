// What several of the core's suites need.
#pragma once

#include "core/search/run_view.h"
#include "tests/support/reference.h"

#include <QByteArray>

#include <algorithm>

namespace pathlight::test {

// PATHLIGHT_MAPS asks for a longer run.
inline int mapCount(int usual) {
    return std::max(qEnvironmentVariableIntValue("PATHLIGHT_MAPS"), usual);
}

// For the message of a failure on a random map.
inline QByteArray placeOf(int seed, const Map& map) {
    return "seed " + QByteArray::number(seed) + " " + textOf(map).c_str();
}

// In row order.
inline std::vector<Point> cellsOf(const Grid& grid) {
    std::vector<Point> cells(grid.cellCount());
    for (int i = 0; i < std::ssize(cells); ++i) {
        cells[i] = {i % grid.width(), i / grid.width()};
    }
    return cells;
}

inline Point anyPoint(Random& random, const Grid& grid) {
    return {random.below(grid.width()), random.below(grid.height())};
}

// The grid must have one.
inline Point openCell(Random& random, const Grid& grid) {
    while (true) {
        if (const Point cell = anyPoint(random, grid); grid.isOpen(cell)) {
            return cell;
        }
    }
}

// A whole run, whose trace has so much room.
inline Run::Output outputOf(const Map& map, const Options& options,
                            std::int64_t bytes = TraceBudget::usualBytes) {
    return runToEnd({std::make_shared<SharedTerrain>(map.grid), map.markers, options,
                     std::make_shared<TraceBudget>(bytes)});
}

// Its view, at the last step.
inline RunView finished(const Map& map, const Options& options) {
    RunView view(outputOf(map, options));
    view.seek(view.lastStep());
    return view;
}

} // namespace pathlight::test
