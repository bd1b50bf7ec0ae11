#include "core/engine/terrain.h"

#include <algorithm>

namespace pathlight {

Terrain::Terrain(Grid grid)
    : Layout(grid.width(), grid.height()), grid_(std::move(grid)), weights_(cellCount()),
      around_(cellCount()) {
    Weight heaviest = 1;
    for (int y = 0; y < grid_.height(); ++y) {
        const std::span row(&weights_[cell({0, y})], grid_.width());
        grid_.read({0, y}, row);
        for (const Weight weight : row) {
            heaviest = std::max(heaviest, weight);
        }
    }
    heaviest_ = heaviest;
    for (int y = 0; y < grid_.height(); ++y) {
        compareWithNeighbours(y, &around_[cell({0, y})],
                              [](Weight, Weight other) { return other != wall; });
    }
}

const StepTable& stepTable(Moves moves) {
    static constexpr auto tables = [] {
        std::array<StepTable, 4> byRule{};
        for (int rule = 0; rule < 4; ++rule) {
            for (int around = 0; around < 256; ++around) {
                byRule[rule][around] = legalSteps(Moves(rule), around);
            }
        }
        return byRule;
    }();
    return tables[std::size_t(moves)];
}

} // namespace pathlight
