#include "core/map/place.h"

#include "core/map/moves.h"
#include "core/map/random.h"
#include "core/map/sketch.h"

#include <cstdlib>
#include <set>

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

    [[nodiscard]] Point cell(int index) const {
        auto run = runs.begin();
        for (; index >= run->length; ++run) {
            index -= run->length;
        }
        return run->first + Point{index, 0};
    }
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

// That of the first marker on an open cell, or else the largest.
Area areaFor(const Grid& grid, const Markers& markers) {
    Sketch sketch(grid);
    for (const Point marker : markers.all()) {
        if (grid.isOpen(marker)) {
            Area area;
            takeArea(sketch, marker, area);
            return area;
        }
    }
    return largestArea(sketch);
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
    const Area area = areaFor(map.grid, markers);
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

bool isTaken(const Markers& markers, Point cell, MarkerKind kind) {
    return std::ranges::count(kind == &Markers::stations ? markers.all() : markers.*kind, cell) >
               0 ||
           std::ranges::count(markers.stations, cell) > 0;
}

void placeStartAndEnd(Map& map) {
    place(map, true);
}

void placeMarkers(Map& map) {
    place(map, map.markers.stations.empty());
}

void scatter(Map& map, MarkerKind kind, int count, std::uint64_t seed, const Grid& room) {
    Markers markers = map.markers;
    std::vector<Point>& points = markers.*kind;
    points.clear();
    const std::vector<Point> others = markers.all();
    const Area area = areaFor(room, markers);
    Random random(seed);
    for (std::set<int> drawn; std::ssize(points) < count && drawn.size() < area.size;) {
        const int index = random.below(int(area.size));
        if (drawn.insert(index).second && std::ranges::count(others, area.cell(index)) == 0) {
            points.push_back(area.cell(index));
        }
    }
    if (std::ssize(points) < count) {
        throw InputError(std::string("only ") + std::to_string(points.size()) +
                         " free cells can be reached, too few for " + std::to_string(count) +
                         " markers");
    }
    checkMarkers(map.grid, markers);
    map.markers = std::move(markers);
}

} // namespace pathlight
