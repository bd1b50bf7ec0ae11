#include "core/search/nearest.h"

#include "core/algorithms/astar.h"
#include "core/engine/heuristic.h"
#include "core/prepare/ground.h"

#include <queue>

namespace pathlight {
namespace {

int squared(Point gap) {
    return gap.x * gap.x + gap.y * gap.y;
}

// Open cells side by side.
struct Stretch {
    Cell first;
    Cell last;
};

// Of the cells that the starts can reach, those nearest to an end, in row order. If an end is in
// reach, it is one such end. None if the deadline passes first.
// Costs do not matter here, so it spreads a stretch at a time, far faster than a search.
std::vector<Point> nearestInReach(const Terrain& terrain, Moves moves, const Markers& markers,
                                  const Deadline& deadline) {
    ZeroedArray<bool> reached(terrain.cellCount());
    std::queue<Stretch> waiting;
    const auto reach = [&](Cell cell) {
        if (terrain.weight(cell) == wall || reached[cell]) {
            return;
        }
        Stretch stretch{cell, cell};
        while (terrain.weight(stretch.first - 1) != wall) {
            --stretch.first;
        }
        while (terrain.weight(stretch.last + 1) != wall) {
            ++stretch.last;
        }
        std::fill(&reached[stretch.first], &reached[stretch.last + 1], true);
        waiting.push(stretch);
    };
    for (const Point start : markers.starts) {
        reach(terrain.cell(start));
    }

    // Any other diagonal move has an open cell beside it, so two straight ones join the same cells.
    const int overhang = allowsDiagonal(moves, 0) ? 1 : 0;
    std::vector<Point> nearest;
    int least = std::numeric_limits<int>::max();
    for (std::uint64_t turn = 0; !waiting.empty(); waiting.pop()) {
        if (deadline.passedAt(turn++)) {
            return {};
        }
        const auto [first, last] = waiting.front();
        const Point left = terrain.point(first);
        for (const Point end : markers.ends) {
            const Point cell{std::clamp(end.x, left.x, left.x + int(last - first)), left.y};
            const int distance = squared(end - cell);
            if (distance == 0) {
                return {end};
            }
            if (distance < least) {
                least = distance;
                nearest.clear();
            }
            if (distance == least) {
                nearest.push_back(cell);
            }
        }
        for (const int side : {North, South}) {
            const Cell beyond = terrain.neighbour(last, side) + overhang;
            for (Cell cell = terrain.neighbour(first, side) - overhang; cell <= beyond; ++cell) {
                reach(cell);
            }
        }
    }
    std::ranges::sort(nearest);
    nearest.erase(std::unique(nearest.begin(), nearest.end()), nearest.end());
    return nearest;
}

} // namespace

std::optional<Markers> aimed(Markers markers, const Terrain& ground, Workspace& workspace,
                             const Options& used, const Deadline& deadline) {
    if (!used.nearest) {
        keepToGround(markers, ground.grid(), used);
        return markers;
    }
    Markers aim = markers;
    keepToGround(aim, ground.grid(), used);
    std::vector<Point> nearest = nearestInReach(ground, used.moves, markers, deadline);
    if (nearest.empty()) {
        return std::nullopt;
    }
    if (std::ranges::count(aim.ends, nearest.front()) > 0) {
        return aim;
    }
    aim.ends = std::move(nearest);
    if (aim.ends.size() > 1) {
        const Options plain{.moves = used.moves, .heuristic = tightestFor(used.moves)};
        const Result cheapest =
            astarSearch({ground, workspace, aim, plain, Estimate(ground, plain.heuristic, aim.ends),
                         Estimate(ground), deadline, nullptr});
        if (!cheapest.found()) {
            return std::nullopt;
        }
        aim.ends = {cheapest.path.back()};
    }
    return aim;
}

Point nearestOf(std::span<const Point> ends, Point cell) {
    return std::ranges::min(ends, {}, [&](Point end) { return squared(end - cell); });
}

Markers withoutWalledEnds(const Grid& grid, Markers markers) {
    std::erase_if(markers.ends,
                  [&](Point end) { return grid.contains(end) && grid.at(end) == wall; });
    return markers;
}

} // namespace pathlight
