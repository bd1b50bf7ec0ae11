#include "core/prepare/clusters.h"

namespace pathlight {

Clusters::Clusters(const Grid& grid, int side)
    : size_{grid.width(), grid.height()}, side_(side),
      count_{std::max(size_.x - 2, 0) / side + 1, std::max(size_.y - 2, 0) / side + 1},
      firstDown_(1 + (size_.y / side + 1) * size_.x) {}

Box Clusters::boxOf(Point cluster) const {
    const Point first{cluster.x * side_, cluster.y * side_};
    return {first,
            {std::min(first.x + side_, size_.x - 1), std::min(first.y + side_, size_.y - 1)}};
}

Box Clusters::around(Point cell) const {
    return {{std::max(cell.x - 1, 0) / side_, std::max(cell.y - 1, 0) / side_},
            {std::min(cell.x / side_, count_.x - 1), std::min(cell.y / side_, count_.y - 1)}};
}

Box Clusters::boxAbout(Point cell) const {
    const int half = side_ / 2;
    return {{std::max(cell.x - half, 0), std::max(cell.y - half, 0)},
            {std::min(cell.x + half, size_.x - 1), std::min(cell.y + half, size_.y - 1)}};
}

std::vector<Point> Clusters::entrancesOf(const Terrain& terrain, Point cluster) const {
    const auto [first, last] = boxOf(cluster);
    const Point reach = last - first;
    std::vector<Point> entrances;
    if (cluster.y > 0) {
        addEntrances(terrain, first, offsets[East], reach.x + 1, entrances);
    }
    if (cluster.y + 1 < count_.y) {
        addEntrances(terrain, {first.x, last.y}, offsets[East], reach.x + 1, entrances);
    }
    if (cluster.x > 0) {
        addEntrances(terrain, first, offsets[South], reach.y + 1, entrances);
    }
    if (cluster.x + 1 < count_.x) {
        addEntrances(terrain, {last.x, first.y}, offsets[South], reach.y + 1, entrances);
    }
    std::ranges::sort(entrances);
    entrances.erase(std::unique(entrances.begin(), entrances.end()), entrances.end());
    return entrances;
}

// A border has a post at each end and in the middle, which is an entrance if it is open. Straight
// and diagonal lines join the posts, so even ground is crossed with next to no detour. A stretch
// between them gets its own where it touches no post, or only much heavier ones, as a road does.
void Clusters::addEntrances(const Terrain& terrain, Point first, Point step, int length,
                            std::vector<Point>& entrances) const {
    const auto pointAt = [&](int i) { return first + Point{step.x * i, step.y * i}; };
    const auto weightAt = [&](int i) {
        return i < length ? terrain.weight(terrain.cell(pointAt(i))) : wall;
    };
    const auto isPost = [&](int i) { return i == 0 || i == side_ / 2 || i == side_; };
    for (int i = 0; i < length; ++i) {
        if (weightAt(i) == wall) {
            continue;
        }
        if (isPost(i)) {
            entrances.push_back(pointAt(i));
            continue;
        }
        const int begin = i;
        int lightest = i; // where the first run of the lightest cells begins, and where it ends
        int lastLightest = i;
        for (; !isPost(i + 1) && weightAt(i + 1) != wall; ++i) {
            lightest = weightAt(i + 1) < weightAt(lightest) ? i + 1 : lightest;
            lastLightest += int(lastLightest == i && weightAt(i + 1) == weightAt(lightest));
            lastLightest = std::max(lastLightest, lightest);
        }
        const auto serves = [&](int post) {
            return weightAt(post) != wall && weightAt(post) < 2 * weightAt(lightest);
        };
        if (!serves(begin - 1) && !serves(i + 1)) {
            entrances.push_back(pointAt((lightest + lastLightest) / 2));
        }
    }
}

} // namespace pathlight
