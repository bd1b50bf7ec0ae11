#include "tests/support/textbook.h"

#include "core/query/formula.h"

#include <algorithm>
#include <cmath>

namespace pathlight::test {

Textbook::Textbook(Map map, Options options) : map_(std::move(map)), options_(std::move(options)) {
    std::ranges::sort(map_.markers.starts);
    for (const Point start : map_.markers.starts) {
        nodes_[start].added = ++additions_;
    }
}

double Textbook::h(Point point) const {
    if (options_.algorithm != "astar" && options_.algorithm != "best-first") {
        return 0;
    }
    double least = 1e9;
    for (const Point end : map_.markers.ends) {
        const double across = std::abs(end.x - point.x);
        const double down = std::abs(end.y - point.y);
        const double octile =
            std::max(across, down) + (std::sqrt(2.0) - 1) * std::min(across, down);
        const std::array byHeuristic{options_.moves == Moves::Straight ? across + down : octile,
                                     across + down,
                                     std::hypot(across, down),
                                     octile,
                                     std::max(across, down),
                                     0.0};
        least =
            std::min(least, options_.formula.empty() ? byHeuristic[std::size_t(options_.heuristic)]
                                                     : parseFormula(options_.formula)(point, end));
    }
    return least * options_.heuristicWeight;
}

std::vector<Point> Textbook::openList() const {
    const bool keyed = options_.algorithm != "bfs" && options_.algorithm != "dfs";
    const bool oldest = keyed ? options_.ties == Ties::Oldest : options_.algorithm == "bfs";
    const auto key = [&](Point point) {
        return h(point) + (options_.algorithm == "best-first" ? 0 : nodes_.at(point).g);
    };
    std::vector<Point> open;
    for (const auto& [point, node] : nodes_) {
        if (!node.expanded) {
            open.push_back(point);
        }
    }
    std::ranges::sort(open, [&](Point a, Point b) {
        if (keyed && std::abs(key(a) - key(b)) > 1e-9) {
            return key(a) < key(b);
        }
        if (keyed && options_.ties == Ties::LowestH && std::abs(h(a) - h(b)) > 1e-9) {
            return h(a) < h(b);
        }
        return oldest ? nodes_.at(a).added < nodes_.at(b).added
                      : nodes_.at(a).added > nodes_.at(b).added;
    });
    return open;
}

std::optional<Point> Textbook::step() {
    const std::vector<Point> open = openList();
    if (over_ || open.empty()) {
        return std::nullopt;
    }
    const Point point = open.front();
    nodes_[point].expanded = true;
    over_ = std::ranges::count(map_.markers.ends, point) > 0;
    const bool countsSteps = options_.algorithm == "bfs" || options_.algorithm == "dfs";
    for (const Point offset :
         {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
        const Point next = point + offset;
        const std::optional<double> cost = stepCost(map_.grid, options_.moves, point, next);
        if (over_ || !cost) {
            continue;
        }
        const double g = nodes_[point].g + (countsSteps ? 1 : *cost);
        const auto known = nodes_.find(next);
        const bool better =
            known == nodes_.end() ||
            ((options_.reopen || !known->second.expanded) &&
             (options_.algorithm == "dfs" ? known->second.g > 0 : g < known->second.g - 1e-9));
        if (better) {
            nodes_[next] = {g, point, false, ++additions_};
        }
    }
    return point;
}

} // namespace pathlight::test
