#include "tests/support/any_angle.h"

#include <algorithm>
#include <cmath>

namespace pathlight::test {
namespace {

// Places are doubled, so the centres of cells are even and their corners odd.
Point doubled(Spot spot) {
    return {int(2 * spot.x), int(2 * spot.y)};
}

// Whether a segment meets the inside of the box that reaches so far each way from a centre.
bool enters(Point a, Point b, Point centre, Point reach) {
    const Point along = b - a;
    const Point to = centre - a;
    return std::max(a.x, b.x) > centre.x - reach.x && std::min(a.x, b.x) < centre.x + reach.x &&
           std::max(a.y, b.y) > centre.y - reach.y && std::min(a.y, b.y) < centre.y + reach.y &&
           std::abs(along.x * to.y - along.y * to.x) <
               std::abs(along.x) * reach.y + std::abs(along.y) * reach.x;
}

bool touches(Point a, Point b, Point place) {
    const Point from = a - place;
    const Point to = b - place;
    return from.x * to.y == from.y * to.x && from.x * to.x + from.y * to.y <= 0;
}

bool isClear(const Grid& grid, Moves moves, Point a, Point b) {
    for (int y = std::min(a.y, b.y) / 2 - 1; y <= std::max(a.y, b.y) / 2 + 1; ++y) {
        for (int x = std::min(a.x, b.x) / 2 - 1; x <= std::max(a.x, b.x) / 2 + 1; ++x) {
            const bool here = !grid.isOpen({x, y});
            const bool right = !grid.isOpen({x + 1, y});
            const bool below = !grid.isOpen({x, y + 1});
            const bool across = !grid.isOpen({x + 1, y + 1});
            const bool pinches = moves != Moves::Squeeze &&
                                 ((here && across) || (right && below)) &&
                                 touches(a, b, {2 * x + 1, 2 * y + 1});
            if (pinches || (here && enters(a, b, {2 * x, 2 * y}, {1, 1})) ||
                (here && right && enters(a, b, {2 * x + 1, 2 * y}, {2, 1})) ||
                (here && below && enters(a, b, {2 * x, 2 * y + 1}, {1, 2}))) {
                return false;
            }
        }
    }
    return true;
}

double lengthOf(Point a, Point b) {
    return std::hypot(b.x - a.x, b.y - a.y) / 2;
}

} // namespace

std::optional<double> lineLength(const Grid& grid, Moves moves, const std::vector<Spot>& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (!isClear(grid, moves, doubled(line[i - 1]), doubled(line[i]))) {
            return std::nullopt;
        }
        length += lengthOf(doubled(line[i - 1]), doubled(line[i]));
    }
    return length;
}

std::optional<double> shortestLength(const Map& map, Moves moves) {
    struct Place {
        Point at;
        double cost = INFINITY;
        bool isEnd = false;
    };
    std::vector<Place> places;
    places.reserve(map.grid.cellCount());
    for (const Point start : map.markers.starts) {
        places.push_back({doubled(start), 0});
    }
    for (const Point end : map.markers.ends) {
        places.push_back({doubled(end), INFINITY, true});
    }
    for (int y = 1; y < map.grid.height(); ++y) {
        for (int x = 1; x < map.grid.width(); ++x) {
            if (!map.grid.isOpen({x, y}) || !map.grid.isOpen({x - 1, y}) ||
                !map.grid.isOpen({x, y - 1}) || !map.grid.isOpen({x - 1, y - 1})) {
                places.push_back({{2 * x - 1, 2 * y - 1}});
            }
        }
    }
    while (true) {
        const auto nearest = std::ranges::min_element(places, {}, &Place::cost);
        const Place from = *nearest;
        if (from.isEnd || std::isinf(from.cost)) {
            return std::isinf(from.cost) ? std::nullopt : std::optional(from.cost);
        }
        places.erase(nearest);
        for (Place& to : places) {
            const double cost = from.cost + lengthOf(from.at, to.at);
            if (cost < to.cost && (from.at == to.at || isClear(map.grid, moves, from.at, to.at))) {
                to.cost = cost;
            }
        }
    }
}

} // namespace pathlight::test
