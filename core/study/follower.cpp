#include "core/study/follower.h"

namespace pathlight {

bool Follower::Rule::isBetter(const Nodes& nodes, Cell cell, Cost g) const {
    if (!improves) {
        return !nodes.isReached(cell);
    }
    return Cheaper::isBetter(nodes, cell, g) ||
           (reopens && LowestFReopening::isBetter(nodes, cell, g + Cost(drift * double(g))));
}

Follower::Follower(const Terrain& terrain, const Markers& markers, SearchRules rules,
                   Recorder* recorder)
    : terrain_(terrain), rules_(std::move(rules)), steps_(terrain, rules_), nodes_(terrain),
      // A trace keeps the estimate, and may outlive the follower.
      estimate_([layout = Layout(terrain), estimate = rules_.estimate,
                 parents = rules_.hOfParent ? &nodes_ : nullptr](Cell cell) {
          return estimate(
              layout.point(parents && parents->g(cell) > 0 ? parents->parent(cell) : cell));
      }),
      open_(rules_.byHand->ties.value_or(rules_.options.ties)),
      search_(steps_, {rules_.byHand->key, rules_.improves, rules_.reopens, rules_.drift},
              estimate_, open_, nodes_, recorder) {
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
    if (isEnd(cell) && rules_.stop != SearchRules::Stop::Never) {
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
    return next_ && state(cell) == CellState::Open && rules_.isAtMost(key(cell), key(*next_));
}

bool Follower::isJustOpenedEnd(Point cell) const {
    return isEnd(cell) && ends_.at(cell) == steps();
}

std::vector<Point> Follower::pathTo(Point cell) const {
    return nodes_.pathTo(terrain_.cell(cell));
}

} // namespace pathlight
