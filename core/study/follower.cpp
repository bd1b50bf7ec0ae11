#include "core/study/follower.h"

#include "core/search/catalog.h"
#include "core/search/estimates.h"

namespace pathlight {

Cost tieTolerance(const Options& options) {
    // A square root is rounded before the weight multiplies it, and the product again.
    return 1 + (options.heuristic == Heuristic::Euclidean ? Cost(options.heuristicWeight) + 1 : 0);
}

SearchRules::SearchRules(const Terrain& terrain, const Markers& markers, const Options& asked,
                         bool tightest)
    : options(settled(asked)), estimate(*estimateFor(terrain, markers, tightest ? asked : options,
                                                     options, Side::Forward, Deadline())),
      tolerance(tieTolerance(options)) {}

Cost Follower::Steps::costOf(Cell next, int direction) const {
    if (countsSteps_) {
        return straightCost;
    }
    return (isDiagonal(direction) ? rules_.diagonal : straightCost) *
           (rules_.weights ? terrain_.weight(next) : 1);
}

bool Follower::Rule::isBetter(const Nodes& nodes, Cell cell, Cost g) const {
    return !improves ? !nodes.isReached(cell)
           : reopens ? LowestFReopening::isBetter(nodes, cell, g)
                     : Cheaper::isBetter(nodes, cell, g);
}

Follower::Follower(const Terrain& terrain, const Markers& markers, SearchRules rules,
                   Recorder* recorder)
    : terrain_(terrain), rules_(std::move(rules)),
      byHand_(findAlgorithm(rules_.options.algorithm).byHand.value()),
      steps_(terrain, rules_, byHand_.countsSteps),
      estimate_([layout = Layout(terrain), estimate = rules_.estimate](Cell cell) {
          return estimate(layout.point(cell));
      }),
      open_(byHand_.ties.value_or(rules_.options.ties)), nodes_(terrain),
      search_(steps_, {byHand_.key, rules_.improves, rules_.options.reopen}, estimate_, open_,
              nodes_, recorder) {
    for (const Point end : markers.ends) {
        ends_[end];
    }
    std::vector<Point> starts = markers.starts;
    std::ranges::sort(starts);
    for (const Point start : starts) {
        search_.start(terrain.cell(start));
        noteOpened(terrain.cell(start));
    }
    findNext();
}

void Follower::expand(Point cell) {
    search_.take(terrain_.cell(cell));
    if (isEnd(cell)) {
        expandedEnd_ = cell;
    } else {
        search_.relaxNeighbours(terrain_.cell(cell), [&](Cell next) { noteOpened(next); });
    }
    findNext();
}

void Follower::noteOpened(Cell cell) {
    if (const auto end = ends_.find(terrain_.point(cell)); end != ends_.end() && !end->second) {
        end->second = steps();
    }
}

void Follower::findNext() {
    const Cell lowest = expandedEnd_ ? noCell : search_.lowest();
    next_ = lowest == noCell ? std::nullopt : std::optional(terrain_.point(lowest));
}

CellState Follower::state(Point cell) const {
    return terrain_.grid().contains(cell) ? nodes_.state(terrain_.cell(cell)) : CellState::Unseen;
}

bool Follower::isAmongLowest(Point cell) const {
    return next_ && state(cell) == CellState::Open && key(cell) <= key(*next_) + rules_.tolerance;
}

bool Follower::isJustOpenedEnd(Point cell) const {
    return isEnd(cell) && ends_.at(cell) == steps();
}

std::vector<Point> Follower::pathTo(Point cell) const {
    return nodes_.pathTo(terrain_.cell(cell));
}

} // namespace pathlight
