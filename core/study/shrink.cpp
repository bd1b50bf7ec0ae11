#include "core/study/shrink.h"

#include <algorithm>
#include <optional>

namespace pathlight {
namespace {

// The map without one column, whose `axis` is x, or one row. Nothing if a marker stands on it.
std::optional<Map> withoutLine(const Map& map, int Point::*axis, int line) {
    const auto onLine = [&](Point cell) { return cell.*axis == line; };
    if (std::ranges::any_of(map.markers.all(), onLine)) {
        return std::nullopt;
    }
    const auto moved = [&](Point cell) {
        cell.*axis -= int(cell.*axis > line);
        return cell;
    };
    const Point size = moved({map.grid.width(), map.grid.height()});
    Map smaller{Grid(size.x, size.y), map.markers};
    for (const Point cell : cellsOf(map.grid)) {
        if (!onLine(cell)) {
            smaller.grid.set(moved(cell), map.grid.at(cell));
        }
    }
    for (auto* kind : {&smaller.markers.starts, &smaller.markers.ends, &smaller.markers.stations}) {
        std::ranges::transform(*kind, kind->begin(), moved);
    }
    return smaller;
}

// Every map that is one change simpler, the biggest changes first.
std::vector<Map> simplerThan(const Map& map) {
    std::vector<Map> maps;
    const Point size{map.grid.width(), map.grid.height()};
    for (const auto axis : {&Point::x, &Point::y}) {
        for (int line = 0; line < size.*axis; ++line) {
            if (auto smaller = withoutLine(map, axis, line)) {
                maps.push_back(std::move(*smaller));
            }
        }
    }
    for (const Point station : map.markers.stations) {
        std::erase(maps.emplace_back(map).markers.stations, station);
    }
    for (const Point cell : cellsOf(map.grid)) {
        const Weight weight = map.grid.at(cell);
        for (int lighter = 1; lighter < (weight == wall ? 2 : weight); ++lighter) {
            maps.emplace_back(map).grid.set(cell, lighter);
        }
    }
    return maps;
}

} // namespace

std::vector<Point> cellsOf(const Grid& grid) {
    std::vector<Point> cells;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

Map shrink(Map map, const std::function<bool(const Map&)>& keeps) {
    // A try may be a run of a program, so a success does not send it back to those that failed.
    std::vector<Map> simpler = simplerThan(map);
    for (std::size_t next = 0, failures = 0; failures < simpler.size();) {
        next %= simpler.size();
        if (keeps(simpler[next])) {
            map = simpler[next];
            simpler = simplerThan(map);
            failures = 0;
        } else {
            ++next;
            ++failures;
        }
    }
    return map;
}

} // namespace pathlight
