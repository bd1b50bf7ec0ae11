#include "core/route/areas.h"

#include "core/engine/terrain.h"

#include <algorithm>

namespace pathlight::route {
namespace {

// Open cells side by side, from `left` up to but without `right`.
struct Stretch {
    int left = 0;
    int right = 0;
    int area = -1;
};

void findStretches(std::span<const Weight> row, std::vector<Stretch>& stretches) {
    stretches.clear();
    const auto isOpen = [](Weight weight) { return weight != wall; };
    for (auto left = std::ranges::find_if(row, isOpen); left != row.end();) {
        const auto right = std::find(left, row.end(), wall);
        stretches.push_back({int(left - row.begin()), int(right - row.begin())});
        left = std::find_if(right, row.end(), isOpen);
    }
}

class DisjointSets {
public:
    int add() { return parents_.emplace_back(int(parents_.size())); }

    int root(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    int unite(int a, int b) {
        const auto [older, newer] = std::minmax({root(a), root(b)});
        return parents_[newer] = older;
    }

private:
    std::vector<int> parents_;
};

} // namespace

std::optional<Areas> Areas::find(const Job& job) {
    // Any other diagonal step has an open cell beside it, so two straight steps join the same
    // cells.
    const int overhang = allowsDiagonal(job.options.moves, 0) ? 1 : 0;
    const std::vector<Point> markers = job.markers.all();
    Areas found;
    DisjointSets sets;
    std::vector<Stretch> above;
    std::vector<Stretch> row;
    for (int y = 0; y < job.terrain.grid().height(); ++y) {
        if (job.deadline.passed()) {
            return std::nullopt;
        }
        std::swap(above, row);
        findStretches(job.terrain.row(y), row);
        auto first = above.begin();
        for (auto& [left, right, area] : row) {
            while (first != above.end() && first->right + overhang <= left) {
                ++first;
            }
            for (auto it = first; it != above.end() && it->left < right + overhang; ++it) {
                area = area < 0 ? it->area : sets.unite(area, it->area);
            }
            area = area < 0 ? sets.add() : area;
        }
        for (const Point marker : markers) {
            if (marker.y == y) {
                found.areas_[marker] =
                    std::ranges::upper_bound(row, marker.x, {}, &Stretch::right)->area;
            }
        }
    }
    for (auto& [marker, area] : found.areas_) {
        area = sets.root(area);
    }
    return found;
}

bool Areas::joins(Point marker, const std::vector<Point>& anyOf) const {
    return std::ranges::count(anyOf, of(marker), [&](Point other) { return of(other); }) > 0;
}

} // namespace pathlight::route
