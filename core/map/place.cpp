#include "core/map/place.h"

#include "core/map/moves.h"
#include "core/map/sketch.h"

#include <cstdlib>

namespace pathlight {
namespace {

int distance(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// Open cells that straight steps join, as the runs that they form along rows.
struct Area {
    struct Run {
        Point first;
        int length;
    };
    std::vector<Run> runs;
    std::size_t size = 0;
};

// Finds the area around an open cell, and walls it up so that it is found only once.
void takeArea(Sketch& sketch, Point seed, Area& area) {
    area.runs.clear();
    area.size = 0;
    const auto takeRun = [&](Point cell) {
        const auto row = sketch.row(cell.y);
        while (cell.x > 0 && row[cell.x - 1] != wall) {
            --cell.x;
        }
        int length = 0;
        for (; cell.x + length < int(row.size()) && row[cell.x + length] != wall; ++length) {
            row[cell.x + length] = wall;
        }
        area.runs.push_back({cell, length});
        area.size += length;
    };
    takeRun(seed);
    for (std::size_t done = 0; done < area.runs.size();) {
        const Area::Run run = area.runs[done++];
        for (const Direction side : {North, South}) {
            Point cell = run.first + offsets[side];
            for (; cell.x < run.first.x + run.length && sketch.contains(cell); ++cell.x) {
                if (sketch[cell] != wall) {
                    takeRun(cell);
                }
            }
        }
    }
}

Area largestArea(Sketch& sketch) {
    Area largest;
    Area area;
    for (Point cell; cell.y < sketch.height(); ++cell.y) {
        for (cell.x = 0; cell.x < sketch.width(); ++cell.x) {
            if (sketch[cell] != wall) {
                takeArea(sketch, cell, area);
                if (area.size > largest.size) {
                    std::swap(area, largest);
                }
            }
        }
    }
    return largest;
}

// The area's farthest cell from `from` that has no marker, or else `from` itself.
Point farthest(const Area& area, Point from, const std::vector<Point>& taken) {
    Point best = from;
    for (const auto& [first, length] : area.runs) {
        const Point last = first + Point{length - 1, 0};
        if (std::max(distance(from, first), distance(from, last)) <= distance(from, best)) {
            continue;
        }
        for (Point cell = first; cell.x <= last.x; ++cell.x) {
            if (distance(from, cell) > distance(from, best) &&
                std::ranges::find(taken, cell) == taken.end()) {
                best = cell;
            }
        }
    }
    return best;
}

void place(Map& map, bool needsEnd) {
    Markers& markers = map.markers;
    if (!markers.starts.empty() && !(needsEnd && markers.ends.empty())) {
        return;
    }
    checkMarkers(map.grid, markers);
    Sketch sketch(map.grid);
    Area area;
    if (const std::vector<Point> given = markers.all(); given.empty()) {
        area = largestArea(sketch);
    } else {
        takeArea(sketch, given.front(), area);
    }
    if (area.runs.empty()) {
        return;
    }
    if (markers.starts.empty()) {
        const Point end = markers.ends.empty() ? farthest(area, area.runs.front().first, {})
                                               : markers.ends.front();
        markers.starts = {farthest(area, end, markers.all())};
    }
    if (needsEnd && markers.ends.empty()) {
        markers.ends = {farthest(area, markers.starts.front(), markers.all())};
    }
}

} // namespace

void placeStartAndEnd(Map& map) {
    place(map, true);
}

void placeMarkers(Map& map) {
    place(map, map.markers.stations.empty());
}

} // namespace pathlight
