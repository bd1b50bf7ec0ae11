#include "core/engine/onward.h"

namespace pathlight {
namespace {

Directions onwardSteps(Moves moves, int arrival, Directions around) {
    const auto isOpen = [&](Point place) {
        const auto direction = std::ranges::find(offsets, place) - offsets.begin();
        return direction == directionCount || has(around, int(direction)); // or the cell itself
    };
    const Point parent = Point{} - offsets[arrival];
    Directions onward = 0;
    for (const int direction : Each(legalSteps(moves, around))) {
        const Point next = offsets[direction];
        const Point gap = next - parent;
        const int openSides = int(isOpen({parent.x, next.y})) + int(isOpen({next.x, parent.y}));
        const bool covered = std::abs(gap.x) <= 1 && std::abs(gap.y) <= 1 &&
                             (gap.x == 0 || gap.y == 0 || allowsDiagonal(moves, openSides));
        onward |= int(!covered) << direction;
    }
    return onward;
}

} // namespace

const std::array<StepTable, directionCount>& onwardTables(Moves moves) {
    static const auto tables = [] {
        std::array<std::array<StepTable, directionCount>, 4> byRule{};
        for (int rule = 0; rule < 4; ++rule) {
            for (int arrival = 0; arrival < directionCount; ++arrival) {
                for (int around = 0; around < 256; ++around) {
                    byRule[rule][arrival][around] = onwardSteps(Moves(rule), arrival, around);
                }
            }
        }
        return byRule;
    }();
    return tables[std::size_t(moves)];
}

} // namespace pathlight
