#include "core/search/dead_ends.h"

#include "core/engine/workspace.h"

namespace pathlight {
namespace {

// So many cells are swept or scanned in about the time of one expansion.
constexpr std::int64_t cellsAnExpansion = 16;

bool asksOnlyForAPath(const Markers& markers, const Options& used) {
    return markers.changes.empty() && !used.nearest && !used.sight && !used.hasOwnHeuristic();
}

} // namespace

DeadEnds& DeadEnds::of(Workspace& workspace, Moves moves) {
    std::optional<DeadEnds>& kept = workspace.scratch<DeadEnds>(moves);
    return kept ? *kept : kept.emplace();
}

bool DeadEnds::rulesOut(const Terrain& terrain, const Markers& markers, const Options& used,
                        const Deadline& deadline) {
    if (std::ranges::count(plain_, used.algorithm) == 0 || !asksOnlyForAPath(markers, used)) {
        return false;
    }
    if (markers == last_) {
        return true;
    }
    if (wasted_ * cellsAnExpansion >= std::int64_t(terrain.grid().cellCount())) {
        areas_ = Areas::find(terrain, used.moves, deadline);
        wasted_ = 0;
    }
    return areas_ && std::ranges::none_of(markers.starts, [&](Point start) {
               return areas_->joins(start, markers.ends);
           });
}

void DeadEnds::learn(const Markers& markers, const Options& used, const Result& result) {
    if (result.status != Status::NoPath || !result.path.empty() || !result.paths.empty() ||
        !asksOnlyForAPath(markers, used)) {
        return;
    }
    if (std::ranges::count(plain_, used.algorithm) == 0) {
        plain_.push_back(used.algorithm);
    }
    last_ = markers;
    wasted_ += result.expanded + result.scanned / cellsAnExpansion;
}

bool DeadEnds::repair(const Terrain& terrain, CellEdits edits, const Deadline& /*deadline*/) {
    if (std::ranges::count(edits, wall, &CellEdit::was) > 0) {
        last_.reset();
    }
    if (areas_ && !areas_->merge(terrain, edits)) {
        areas_.reset();
    }
    return true;
}

} // namespace pathlight
