#include "core/walk/fresh_search.h"

#include "core/engine/workspace.h"

namespace pathlight::walk {

FreshSearch::FreshSearch(const Job& job, const Belief& belief, Nodes& nodes)
    : job_(job), space_{{}, belief}, ends_(belief, job.markers.ends), nodes_(nodes),
      open_(job.workspace.buckets()) {}

[[gnu::flatten]] std::vector<Point> FreshSearch::run(Cell from, Recorder* recorder) {
    open_.reset(2 * straightCost - diagonalCost, 2 * diagonalCost * space_.belief.heaviest());
    BestFirst search(space_, LowestF{}, job_.toEnds, open_, nodes_, recorder);
    search.start(source_ = from);
    const Cell end = search.run([&](Cell cell) { return ends_.contains(cell); }, job_.deadline);
    search_.emplace(search);
    return end == noCell ? std::vector<Point>() : nodes_.pathTo(end);
}

// Every cell that was reached touches one that was reached before it.
void FreshSearch::forget(Recorder& recorder) {
    std::vector<Cell> cells;
    const auto forget = [&](Cell cell) {
        if (const CellState state = nodes_.state(cell); state != CellState::Unseen) {
            recorder.forget(Side::Forward, cell, nodes_.way(cell), state);
            nodes_.pass(cell, 0);
            cells.push_back(cell);
        }
    };
    if (search_) {
        forget(source_);
    }
    while (!cells.empty()) {
        const Cell cell = cells.back();
        cells.pop_back();
        space_.belief.forEachNear(cell, forget);
    }
}

} // namespace pathlight::walk
