// How heavy each weight looks. That depends on which weights the map has.
#pragma once

#include "core/map/grid.h"

namespace pathlight {

struct Relief {
    // From 0 for the plain floor of weight 1 to 255. A heavier weight never has a lower shade.
    std::array<std::uint8_t, maxWeight + 1> shades{};
    Weight lightest = 1; // of those above 1, if there are any
    Weight heaviest = 1;
    bool isPatchy = true; // the weighted cells are few, or the smaller part of the map

    [[nodiscard]] bool isFlat() const { return heaviest == 1; }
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
    Relief relief_;
};

} // namespace pathlight
