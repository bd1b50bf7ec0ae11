#pragma once

#include "core/search/pruning.h"

namespace pathlight {

// Where a straight jump must stop: at a wall, a forced neighbour or a change of weight. Each of the
// four directions has one bit a cell, laid out so that going that way is going up the bits, and a
// jump looks at 64 cells at a time.
class Stops {
public:
    Stops(const Terrain& terrain, Moves moves, const Pruning& pruning);

    // The number of steps from a cell to the first stop beyond it.
    [[nodiscard]] int distance(Point from, int direction) const {
        const Board& board = boards_[direction];
        const std::size_t first = board.bitOf(from) + 1;
        for (std::size_t bit = first;; bit += 64) { // the border ends it
            const Word* words = &board.words[bit / 64];
            if (const Word ahead = words[0] >> bit % 64 | words[1] << 1 << (63 - bit % 64)) {
                return int(bit - first) + std::countr_zero(ahead) + 1;
            }
        }
    }

    // Makes a cell a stop in every direction, and says in which it was none before.
    Directions add(Point point);
    void remove(Point point, Directions directions);

private:
    using Word = std::uint64_t;

    struct Board {
        std::vector<Word> words;
        int origin = 0;
        int perX = 0;
        int perY = 0;

        [[nodiscard]] unsigned bitOf(Point p) const { return origin + p.x * perX + p.y * perY; }
    };

    std::array<Board, 4> boards_;
};

} // namespace pathlight
