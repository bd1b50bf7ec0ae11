// How heavy each weight looks. That depends on which weights the map has.
#pragma once

#include "core/map/grid.h"

namespace pathlight {

struct Relief {
    Unit unit;
    // From 0 for a cost of 1 or less, to 255. A heavier weight never has a lower shade.
    std::array<std::uint8_t, maxWeight + 1> shades{};
    // The lightest and the heaviest weight of the cells that have no kind: of those that cost less
    // than 1, and of those that cost more. Both are `wall` if there are none.
    std::array<Weight, 2> cheap{};
    std::array<Weight, 2> dear{};
    std::string longestCost; // as text, of those other than 1
    bool isPatchy = true;    // the weighted cells are few, or the smaller part of the map

    [[nodiscard]] bool isFlat() const { return longestCost.empty(); }
};

// Counts a grid's cells by weight.
class Census {
public:
    // Costs only the tiles that differ from the last grid.
    const Relief& reliefOf(const Grid& grid);

private:
    void count(const Grid& grid, Point corner, int sign);

    Grid grid_;
    std::array<std::int64_t, maxWeight + 1> counts_{};
    std::array<std::int64_t, maxWeight + 1> ofKinds_{}; // those of them that have a kind
    Relief relief_;
};

} // namespace pathlight
