#include "core/search/stops.h"

namespace pathlight {

Stops::Stops(const Terrain& terrain, Moves /*moves*/, const Pruning& pruning) {
    const int last = int(terrain.cellCount()) - 1;
    const int stride = terrain.stride();
    const int rows = terrain.rows();
    const std::vector<Word> allStops(terrain.cellCount() / 64 + 3, ~Word{0});
    boards_[North] = {allStops, last - rows - 1, -rows, -1};
    boards_[East] = {allStops, stride + 1, 1, stride};
    boards_[South] = {allStops, rows + 1, rows, 1};
    boards_[West] = {allStops, last - stride - 1, -1, -stride};

    for (int y = 0; y < terrain.grid().height(); ++y) {
        for (int x = 0; x < terrain.grid().width(); ++x) {
            const Cell cell = terrain.cell({x, y});
            if (terrain.weight(cell) != wall && !pruning.isMixed(cell)) {
                Directions clear = 0;
                for (int direction = North; direction <= West; ++direction) {
                    clear |= int(pruning.forced(cell, direction) == 0) << direction;
                }
                remove({x, y}, clear);
            }
        }
    }
}

Directions Stops::add(Point point) {
    Directions added = 0;
    for (int direction = North; direction <= West; ++direction) {
        const unsigned bit = boards_[direction].bitOf(point);
        Word& word = boards_[direction].words[bit / 64];
        added |= (~word >> bit % 64 & 1) << direction;
        word |= Word{1} << bit % 64;
    }
    return added;
}

void Stops::remove(Point point, Directions directions) {
    for (int direction = North; direction <= West; ++direction) {
        const unsigned bit = boards_[direction].bitOf(point);
        boards_[direction].words[bit / 64] &= ~(Word(has(directions, direction)) << bit % 64);
    }
}

} // namespace pathlight
