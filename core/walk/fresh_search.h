#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/best_first.h"
#include "core/engine/buckets.h"
#include "core/engine/cell_set.h"
#include "core/engine/heuristic.h"
#include "core/walk/belief.h"

namespace pathlight::walk {

// A* on what the walker believes, from nothing each time.
class FreshSearch {
public:
    FreshSearch(const Job& job, const Belief& belief, Nodes& nodes);

    // The cells from here to an end. Empty if there is no path, or the deadline passes.
    std::vector<Point> run(Cell from, Recorder* recorder = nullptr);

    // These are for after a run.
    [[nodiscard]] std::int64_t expanded() const { return search_->expanded(); }
    [[nodiscard]] std::int64_t largestOpen() const { return search_->largestOpen(); }
    // Takes the last search off the picture.
    void forget(Recorder& recorder);
    void finish() { search_->finish(); }

private:
    struct BelievedMoves : UsualSpace {
        static constexpr bool offersOnlyBetter = true;

        const Belief& belief;

        void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/,
                              auto offer) const {
            const auto costOf = [&](int direction) { return belief.cost(cell, direction); };
            const Cost g = nodes.g(cell);
            for (const int direction :
                 Each(belief.moves(cell) & nodes.improvedAround(cell, costOf))) {
                offer(belief.neighbour(cell, direction),
                      Way{cell, g + costOf(direction), direction});
            }
        }
    };

    const Job& job_;
    BelievedMoves space_;
    CellSet ends_;
    Nodes& nodes_;
    Buckets& open_;
    std::optional<BestFirst<BelievedMoves, LowestF, Estimate, Buckets>> search_;
    Cell source_ = noCell;
};

} // namespace pathlight::walk
