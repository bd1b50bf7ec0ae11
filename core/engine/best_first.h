// The search loop. Every search, of cells or of a graph, is this loop, given four things:
//
//   a space      where it can go from a cell, and what that costs     neighbours.h
//   a priority   what it sorts by, and which ways are better          priority.h
//   an estimate  h                                                    heuristic.h
//   an open list which keeps the cells in that order                  open_list.h
//
// Its speed comes from those, so it can stay as plain as the textbook's.
#pragma once

#include "core/engine/neighbours.h"
#include "core/engine/reporting.h"
#include "core/query/deadline.h"

namespace pathlight {

template <class Function>
concept Estimator = std::is_invocable_r_v<Cost, const Function, Cell>;

template <Space Graph, Priority Rule, Estimator Heuristic, OpenList List>
class BestFirst {
public:
    // The recorder is null when nobody watches.
    BestFirst(Graph& space, Rule priority, const Heuristic& estimate, List& open, Nodes& nodes,
              typename Graph::Watcher* recorder, Side side = Side::Forward)
        : space_(space), priority_(priority), estimate_(estimate), open_(open), nodes_(nodes),
          recorder_(recorder), side_(side) {
        nodes_.beginSearch(Graph::links);
        if (recorder_) {
            recorder_->begin(side_, orderingOf(priority_, estimate_, open_));
        }
    }

    void start(Cell source) {
        if (!nodes_.isReached(source)) {
            open(source, {});
        }
    }

    // Gives the end that it reached. noCell when no cell is left open, or the deadline passes.
    Cell run(auto isEnd, const Deadline& deadline) {
        while (const Cell current = takeLowest()) {
            if (isEnd(current)) {
                return current;
            }
            relaxNeighbours(current);
            if (deadline.passedAt(expanded_, Graph::deadlineEvery)) {
                break;
            }
        }
        return noCell;
    }

    // Anything `told` hears of each cell that gets a better way.
    void relaxNeighbours(Cell current, auto... told) {
        space_.forEachNeighbour(current, nodes_, recorder_, [&](Cell next, Way way) {
            if (Graph::offersOnlyBetter || priority_.isBetter(nodes_, next, way.g)) {
                open(next, way);
                (told(next), ...);
            }
        });
    }

    // noCell when none is open. Sifting lets the list drop dead entries in bulk; without h, too few
    // die for that to pay.
    template <bool sifts = Rule::usesH>
    Cell takeLowest() {
        while (!isExhausted<sifts>()) {
            if constexpr (!Rule::usesH && requires { open_.soon(); }) {
                nodes_.prefetchAround(open_.soon().cell()); // each cell is far from the last
            }
            if (const Entry entry = open_.pop(); isLive(entry)) {
                expand(entry.cell(), false);
                return entry.cell();
            }
        }
        return noCell;
    }

    // For whoever picks the cells, as a student's program does: the first of the open list, and
    // the taking of any open cell.
    Cell lowest() {
        while (!open_.empty() && !isLive(open_.first())) {
            open_.pop();
        }
        return open_.empty() ? noCell : open_.first().cell();
    }
    void take(Cell cell) { expand(cell, cell != lowest()); }

    // No open cell has a lower key.
    [[nodiscard]] Cost keyBound() { return isExhausted<true>() ? infiniteCost : open_.lowestKey(); }
    [[nodiscard]] Cost keyOf(Cell cell) const { return priority_.key(nodes_.g(cell), h(cell)); }
    [[nodiscard]] std::int64_t openCount() const { return openCount_; }
    [[nodiscard]] std::int64_t expanded() const { return expanded_; }
    [[nodiscard]] std::int64_t largestOpen() const { return largestOpen_; }
    [[nodiscard]] const Nodes& nodes() const { return nodes_; }

    // Ends the search. If its trace ran out of room, that takes over the nodes.
    void finish() {
        if (recorder_ && recorder_->isFull()) {
            recorder_->keep(side_, lastStateOf(nodes_, open_));
        }
    }

private:
    [[nodiscard]] Cost h(Cell cell) const { return Rule::usesH ? estimate_(cell) : 0; }

    void open(Cell cell, Way way) {
        if (recorder_) [[unlikely]] {
            recordWay(*recorder_, side_, nodes_, cell, way);
        }
        openCount_ += nodes_.isOpen(cell) ? 0 : 1;
        nodes_.open(cell, way.g, way.direction);
        if constexpr (Graph::links) {
            nodes_.link(cell, way.parent);
        }
        const Cost estimate = h(cell);
        open_.push({cell, way.direction}, priority_.key(way.g, estimate), estimate);
    }

    void expand(Cell cell, bool chosen) {
        nodes_.expand(cell);
        largestOpen_ = std::max(largestOpen_, openCount_--);
        ++expanded_;
        if (recorder_) [[unlikely]] {
            recorder_->expand(side_, cell, keyOf(cell), chosen);
        }
    }

    // An entry is dead once a cheaper one has replaced it.
    [[nodiscard]] bool isLive(Entry entry) const {
        return nodes_.isOpenBy(entry.cell(), entry.direction());
    }

    template <bool sifts>
    bool isExhausted() {
        return sifts ? open_.empty([&](Entry entry) { return isLive(entry); }) : open_.empty();
    }

    Graph& space_;
    [[no_unique_address]] Rule priority_;
    const Heuristic& estimate_;
    List& open_;
    Nodes& nodes_;
    typename Graph::Watcher* recorder_;
    Side side_;
    std::int64_t openCount_ = 0;
    std::int64_t expanded_ = 0;
    std::int64_t largestOpen_ = 0;
};

} // namespace pathlight
