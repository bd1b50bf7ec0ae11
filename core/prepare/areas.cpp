#include "core/prepare/areas.h"

#include <algorithm>

namespace pathlight {

std::vector<Areas::Stretch> Areas::stretchesOf(std::span<const Weight> row) {
    // Where each begins and ends, found with no branch to guess wrong.
    std::vector<std::int16_t> edges(row.size() + 2);
    std::size_t count = 0;
    bool wasOpen = false;
    for (std::size_t x = 0; x < row.size(); ++x) {
        const bool isOpen = row[x] != wall;
        edges[count] = std::int16_t(x);
        count += std::size_t(isOpen != wasOpen);
        wasOpen = isOpen;
    }
    edges[count] = std::int16_t(row.size());
    std::vector<Stretch> stretches((count + 1) / 2);
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        stretches[i] = {edges[2 * i], edges[2 * i + 1]};
    }
    return stretches;
}

std::optional<Areas> Areas::find(const Terrain& terrain, Moves moves, const Deadline& deadline) {
    Areas found;
    // Any other diagonal step has an open cell beside it, so two straight steps join the same
    // cells.
    found.joinsAtCorners_ = allowsDiagonal(moves, 0);
    const int overhang = found.joinsAtCorners_ ? 1 : 0;
    std::span<const Stretch> above;
    for (int y = 0; y < terrain.grid().height(); ++y) {
        if (deadline.passed()) {
            return std::nullopt;
        }
        std::vector<Stretch> row = stretchesOf(terrain.row(y));
        auto first = above.begin();
        for (auto& [left, right, area] : row) {
            while (first != above.end() && first->right + overhang <= left) {
                ++first;
            }
            for (auto it = first; it != above.end() && it->left < right + overhang; ++it) {
                area = area < 0 ? it->area : found.unite(area, it->area);
            }
            area = area < 0 ? found.add() : area;
        }
        above = found.rows_.emplace_back(std::move(row));
    }
    for (int& parent : found.parents_) { // each comes after its parent
        parent = found.parents_[parent];
    }
    return found;
}

int Areas::of(Point cell) const {
    const auto opened = opened_.find(cell);
    int area = opened != opened_.end()
                   ? opened->second
                   : std::ranges::upper_bound(rows_[cell.y], cell.x, {}, &Stretch::right)->area;
    while (parents_[area] != area) {
        area = parents_[area];
    }
    return area;
}

bool Areas::joins(Point cell, const std::vector<Point>& anyOf) const {
    return std::ranges::count(anyOf, of(cell), [&](Point other) { return of(other); }) > 0;
}

bool Areas::merge(const Terrain& terrain, CellEdits edits) {
    const auto isOpen = [&](Point cell) { return terrain.weight(terrain.cell(cell)) != wall; };
    std::vector<Point> cells;
    for (const CellEdit& edit : edits) {
        if (edit.was == wall && isOpen(edit.cell)) {
            cells.push_back(edit.cell);
            opened_[edit.cell] = add();
        }
    }
    for (const Point cell : cells) {
        const Directions around = terrain.around(terrain.cell(cell));
        for (const int direction :
             Each(joinsAtCorners_ ? around : legalSteps(Moves::Straight, around))) {
            unite(of(cell), of(cell + offsets[direction]));
        }
    }
    openings_ += cells.size();
    return openings_ <= terrain.log().room();
}

int Areas::root(int area) {
    while (parents_[area] != area) {
        area = parents_[area] = parents_[parents_[area]];
    }
    return area;
}

int Areas::unite(int a, int b) {
    const auto [older, newer] = std::minmax({root(a), root(b)});
    return parents_[newer] = older;
}

} // namespace pathlight
