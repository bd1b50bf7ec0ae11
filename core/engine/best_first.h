// The search loop. Dijkstra, A*, greedy, breadth-first, canonical A*, JPS and Theta* are all this
// loop, with another key, open list or successors.
#pragma once

#include "core/engine/heuristic.h"
#include "core/engine/neighbours.h"
#include "core/engine/open_list.h"
#include "core/query/deadline.h"
#include "core/trace/recorder.h"

namespace pathlight {

// What the open list is sorted by: g + h for A*, g for Dijkstra, h for greedy search.
struct ByF {
    static constexpr bool withG = true, withH = true;
};
struct ByG {
    static constexpr bool withG = true, withH = false;
};
struct ByH {
    static constexpr bool withG = false, withH = true;
};

template <class Key, class Successors, class OpenList>
class BestFirst {
public:
    BestFirst(const Layout& layout, Nodes& nodes, OpenList& open, Successors& successors,
              Key /*key*/, const Estimate& estimate, Recorder* recorder, Side side = Side::Forward)
        : layout_(layout), nodes_(nodes), open_(open), successors_(successors), estimate_(estimate),
          recorder_(recorder), side_(side) {}

    void start(std::span<const Point> sources) {
        nodes_.beginSearch();
        for (const Point source : sources) {
            if (!nodes_.isReached(layout_.cell(source))) {
                reach(layout_.cell(source), 0, 0, noCell);
            }
        }
    }

    // Takes the open cell with the lowest key. noCell when there is none. Sifting lets the
    // list drop dead entries in bulk, and changes nothing but the speed.
    template <bool sifts = true>
    Cell take() {
        while (!isExhausted<sifts>()) {
            if constexpr (!Key::withH && requires { open_.soon(); }) {
                // Without h, each cell is far from the last.
                nodes_.prefetchAround(open_.soon().cell(), layout_.stride());
            }
            const Cost key = open_.lowestKey();
            if (const Entry entry = open_.pop(); isLive(entry)) {
                const Cell cell = entry.cell();
                nodes_.expand(cell);
                largestOpen_ = std::max(largestOpen_, openCount_--);
                ++expanded_;
                if (recorder_) [[unlikely]] {
                    recorder_->expand(cell, nodes_.g(cell), key, side_);
                }
                return cell;
            }
        }
        return noCell;
    }

    // Opens each successor to which `cell` gives a cheaper path, and tells `opened` of it.
    template <class Opened>
    void openSuccessors(Cell cell, Opened opened) {
        successors_.forEach(cell, nodes_, recorder_,
                            [&](Cell next, Cost g, int direction, Cell parent) {
                                reach(next, g, direction, parent);
                                opened(next);
                            });
    }

    // Expands cells until `isGoal` accepts one, and returns it. noCell when the open list runs out
    // or the deadline passes.
    template <class IsGoal>
    Cell run(IsGoal isGoal, const Deadline& deadline) {
        // Without h, too few entries die for sifting to pay.
        while (const Cell cell = take<Key::withH>()) {
            if (isGoal(cell)) {
                return cell;
            }
            openSuccessors(cell, [](Cell) {});
            if (deadline.passedAt(expanded_, Successors::deadlineEvery)) {
                break;
            }
        }
        return noCell;
    }

    // No open cell has a lower key.
    [[nodiscard]] Cost keyBound() { return isExhausted() ? infiniteCost : open_.lowestKey(); }
    [[nodiscard]] std::int64_t openCount() const { return openCount_; }
    [[nodiscard]] std::int64_t expanded() const { return expanded_; }
    [[nodiscard]] std::int64_t largestOpen() const { return largestOpen_; }
    [[nodiscard]] const Nodes& nodes() const { return nodes_; }
    [[nodiscard]] std::vector<Point> pathTo(Cell cell) const {
        return followParents(cell, layout_, nodes_, successors_);
    }

private:
    // An entry is dead once a cheaper one has replaced it.
    [[nodiscard]] bool isLive(Entry entry) const {
        return nodes_.isOpenBy(entry.cell(), entry.direction());
    }

    template <bool sifts = true>
    bool isExhausted() {
        return sifts ? open_.empty([&](Entry entry) { return isLive(entry); }) : open_.empty();
    }

    void reach(Cell cell, Cost g, int direction, Cell parent) {
        const bool wasOpen = nodes_.isOpen(cell);
        if (recorder_) [[unlikely]] {
            recorder_->reach(cell, parent, wasOpen ? successors_.parent(cell, nodes_) : noCell,
                             side_);
        }
        openCount_ += wasOpen ? 0 : 1;
        nodes_.open(cell, g, direction);
        successors_.link(cell, parent);
        const Cost h = Key::withH ? estimate_(layout_.point(cell)) : 0;
        open_.push({cell, direction}, Key::withG ? g + h : h, h);
    }

    const Layout& layout_;
    Nodes& nodes_;
    OpenList& open_;
    Successors& successors_;
    const Estimate& estimate_;
    Recorder* recorder_;
    Side side_;
    std::int64_t openCount_ = 0;
    std::int64_t expanded_ = 0;
    std::int64_t largestOpen_ = 0;
};

} // namespace pathlight
