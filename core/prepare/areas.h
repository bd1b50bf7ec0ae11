// Which cells a path can join. One sweep over the rows finds it, far faster than a flood.
#pragma once

#include "core/engine/terrain.h"

namespace pathlight {

class Areas {
public:
    // Nothing when the deadline passed first.
    static std::optional<Areas> find(const Terrain& terrain, Moves moves, const Deadline& deadline);

    // For an open cell. The same number for all that are joined.
    [[nodiscard]] int of(Point cell) const;
    [[nodiscard]] bool joins(Point cell, const std::vector<Point>& anyOf) const;

    // Merges the areas that these edits have joined. A new wall splits none, so from now on cells
    // of one area may be apart, but those of two still are. False once there have been so many
    // edits that the areas are better found again.
    bool merge(const Terrain& terrain, CellEdits edits);

private:
    // Open cells side by side, from `left` up to but without `right`.
    struct Stretch {
        std::int16_t left = 0;
        std::int16_t right = 0;
        int area = -1;
    };

    static std::vector<Stretch> stretchesOf(std::span<const Weight> row);
    int add() { return parents_.emplace_back(int(parents_.size())); }
    int root(int area);
    int unite(int a, int b);

    bool joinsAtCorners_ = false;
    std::vector<std::vector<Stretch>> rows_;
    std::map<Point, int> opened_; // since the sweep
    std::size_t openings_ = 0;
    std::vector<int> parents_; // the area that each has become a part of
};

} // namespace pathlight
