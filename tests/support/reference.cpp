#include "tests/support/reference.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pathlight::test {

Map mapOf(std::string_view text) {
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        rows.push_back(text.substr(0, text.find_first_of("|\n")));
        text.remove_prefix(std::min(text.size(), rows.back().size() + 1));
    }
    Map map{Grid(int(rows.front().size()), int(rows.size())), {}};
    for (int y = 0; y < map.grid.height(); ++y) {
        for (int x = 0; x < map.grid.width(); ++x) {
            const char symbol = rows[y][x];
            if (symbol == 'S' || symbol == 'E' || symbol == '*') {
                (symbol == 'S'   ? map.markers.starts
                 : symbol == 'E' ? map.markers.ends
                                 : map.markers.stations)
                    .push_back({x, y});
            } else if (symbol != '.') {
                map.grid.set({x, y}, symbol == '#' ? wall : symbol - '0');
            }
        }
    }
    return map;
}

std::string textOf(const Map& map) {
    std::string text;
    for (int y = 0; y < map.grid.height(); ++y) {
        for (const Weight weight : map.grid.row(y)) {
            text += weight > 9 ? '+' : "#.23456789"[weight];
        }
        text += '|';
    }
    const auto mark = [&](const std::vector<Point>& points, char symbol) {
        for (const Point point : points) {
            text[point.y * (map.grid.width() + 1) + point.x] = symbol;
        }
    };
    mark(map.markers.stations, '*');
    mark(map.markers.ends, 'E');
    mark(map.markers.starts, 'S');
    text.pop_back();
    return text;
}

Map randomMap(Random& random, int largestSide, int stations) {
    const int width = random.between(1, largestSide);
    const int height = random.between(1, largestSide);
    Map map{Grid(width, height), {}};
    const auto anywhere = [&] { return Point{random.below(width), random.below(height)}; };
    // Patches as well as single cells, since pruning happens only where weights are even.
    const int heaviest = std::array{1, 1, 3, 9, 255}[random.below(5)];
    const int patchSide = std::array{1, 3, 8}[random.below(3)];
    for (int patch = random.below(width * height / (patchSide * patchSide) + 2); patch > 0;
         --patch) {
        const Point corner = anywhere();
        const auto weight = Weight(random.between(1, heaviest));
        for (int y = corner.y; y < std::min(height, corner.y + patchSide); ++y) {
            for (int x = corner.x; x < std::min(width, corner.x + patchSide); ++x) {
                map.grid.set({x, y}, weight);
            }
        }
    }
    for (int walls = random.below(width * height / 2 + 1); walls > 0; --walls) {
        map.grid.set(anywhere(), wall);
    }
    const auto place = [&](std::vector<Point>& points, int count) {
        for (int i = 0; i < count; ++i) {
            const Point point = anywhere();
            map.grid.set(point, std::max<Weight>(map.grid.at(point), 1));
            if (std::ranges::find(points, point) == points.end()) {
                points.push_back(point);
            }
        }
    };
    place(map.markers.starts, random.chance(0.7) ? 1 : 3);
    place(map.markers.ends, random.chance(0.7) ? 1 : 3);
    place(map.markers.stations, stations);
    return map;
}

std::optional<double> stepCost(const Grid& grid, Moves moves, Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (!grid.isOpen(from) || !grid.isOpen(to) || std::max(across, down) != 1) {
        return std::nullopt;
    }
    if (across + down == 1) {
        return grid.at(to);
    }
    const bool first = grid.isOpen({to.x, from.y});
    const bool second = grid.isOpen({from.x, to.y});
    const bool allowed = moves == Moves::Squeeze ||
                         (moves == Moves::CutCorners && (first || second)) ||
                         (moves == Moves::Diagonal && first && second);
    return allowed ? std::optional(std::sqrt(2.0) * grid.at(to)) : std::nullopt;
}

std::optional<double> walkCost(const Grid& grid, Moves moves, const std::vector<Point>& path) {
    double cost = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const std::optional<double> step = stepCost(grid, moves, path[i - 1], path[i]);
        if (!step) {
            return std::nullopt;
        }
        cost += *step;
    }
    return cost;
}

std::map<Point, double> leastCosts(const Grid& grid, Moves moves, const std::vector<Point>& sources,
                                   bool countSteps) {
    std::map<Point, double> settled;
    std::set<std::pair<double, Point>> frontier;
    for (const Point source : sources) {
        frontier.insert({0, source});
    }
    while (!frontier.empty()) {
        const auto [cost, point] = frontier.extract(frontier.begin()).value();
        if (!settled.emplace(point, cost).second) {
            continue;
        }
        for (int dy = -1; dy <= 1; ++dy) {
            for (int dx = -1; dx <= 1; ++dx) {
                const Point next = point + Point{dx, dy};
                if (const auto step = stepCost(grid, moves, point, next);
                    step && !settled.contains(next)) {
                    frontier.insert({cost + (countSteps ? 1 : *step), next});
                }
            }
        }
    }
    return settled;
}

std::optional<double> leastCost(const Map& map, Moves moves, bool countSteps) {
    const std::map<Point, double> costs =
        leastCosts(map.grid, moves, map.markers.starts, countSteps);
    std::optional<double> least;
    for (const Point end : map.markers.ends) {
        if (const auto found = costs.find(end); found != costs.end()) {
            least = std::min(least.value_or(found->second), found->second);
        }
    }
    return least;
}

bool near(double a, double b) {
    return std::abs(a - b) <= 1e-7 * std::max({1.0, a, b});
}

} // namespace pathlight::test
