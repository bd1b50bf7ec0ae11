#pragma once

#include "core/map/zeroed_array.h"
#include "core/trace/trace.h"

#include <algorithm>
#include <limits>

namespace pathlight {

// The state of a run at one moment of its trace, which can move either way.
//
// At step n, n nodes have been expanded and their successors opened; at step 0 only the sources are
// open. The position counts events, so it can also rest inside a step. Where the trace ran out of
// room, it can rest at the steps that were recorded, and at the last.
class Playhead {
public:
    static constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

    explicit Playhead(std::shared_ptr<const Trace> trace);

    [[nodiscard]] const Trace& trace() const { return *trace_; }
    [[nodiscard]] std::int64_t step() const { return isPastEvents_ ? extent_.lastStep : step_; }
    [[nodiscard]] std::size_t position() const {
        return isPastEvents_ ? extent_.events : position_;
    }
    [[nodiscard]] bool isBetweenSteps() const;
    // At the last step, with no events that lead to it.
    [[nodiscard]] bool isPastEvents() const { return isPastEvents_; }

    // Moves to the end of a step, or of what is published. False if `maxEvents` were too few.
    bool seekStep(std::int64_t step, std::size_t maxEvents = noLimit);
    void seekPosition(std::size_t position);

    // The map as it is at this moment.
    [[nodiscard]] const Grid& grid() const { return lastOfWalk() ? lastOfWalk()->grid : grid_; }
    // Null unless the run is a walk.
    [[nodiscard]] const Journey* journey() const {
        return lastOfWalk() ? &lastOfWalk()->journey : journey_.get();
    }

    [[nodiscard]] CellState state(NodeId node, Side side = Side::Forward) const;
    // noCell for a source, and for a node that is unseen.
    [[nodiscard]] NodeId parent(NodeId node, Side side = Side::Forward) const;
    // g and the key are for nodes that are open or expanded.
    [[nodiscard]] Cost g(NodeId node, Side side = Side::Forward) const;
    [[nodiscard]] Cost h(NodeId node, Side side = Side::Forward) const;
    [[nodiscard]] Cost key(NodeId node, Side side = Side::Forward) const;
    // The first `limit` open nodes, in the order in which they would be taken.
    [[nodiscard]] std::vector<NodeId> openNodes(Side side, std::size_t limit = noLimit) const;
    [[nodiscard]] std::int64_t openCount(Side side = Side::Forward) const;

    // The same for a search whose nodes are cells.
    [[nodiscard]] CellState state(Point cell, Side side = Side::Forward) const {
        return state(layout_.cell(cell), side);
    }
    [[nodiscard]] std::optional<Point> parent(Point cell, Side side = Side::Forward) const;
    [[nodiscard]] Cost g(Point cell, Side side = Side::Forward) const {
        return g(layout_.cell(cell), side);
    }
    [[nodiscard]] Cost h(Point cell, Side side = Side::Forward) const {
        return h(layout_.cell(cell), side);
    }
    [[nodiscard]] Cost key(Point cell, Side side = Side::Forward) const {
        return key(layout_.cell(cell), side);
    }
    [[nodiscard]] std::vector<Point> openList(Side side = Side::Forward,
                                              std::size_t limit = noLimit) const;
    // The chain of parents, from a source to the cell.
    [[nodiscard]] std::vector<Point> pathTo(Point cell, Side side = Side::Forward) const;

    // The position of the event that began this step; 0 at step 0.
    [[nodiscard]] std::size_t stepBegin() const;
    // The sum of `measure(event)` over this step so far.
    [[nodiscard]] std::int64_t sumOverStep(auto measure) const {
        std::int64_t sum = 0;
        for (std::size_t i = stepBegin(); i < position(); ++i) {
            sum += std::int64_t(measure(trace_->event(i)));
        }
        return sum;
    }
    // The event that began this step, if that was an expansion, and the one that comes next.
    [[nodiscard]] std::optional<Event> current() const;
    [[nodiscard]] std::optional<Event> next() const;
    // The latest note, and how many there have been.
    [[nodiscard]] const Note* note() const;
    [[nodiscard]] std::size_t noteCount() const { return notes_; }

    // For painters, which read many cells. `visit(i, g)` is called for each expanded one of the
    // `count` cells that lie `step` apart to the right of `first`.
    template <class Visit>
    void forEachExpanded(Side side, Point first, int step, int count, Visit visit) const {
        const SideState& own = sides_[std::size_t(side)];
        Cell cell = layout_.cell(first);
        if (const LastState* last = lastState(side)) {
            for (int i = 0; i < count; ++i, cell += step) {
                if (last->state(cell) == CellState::Expanded) {
                    visit(i, last->way(cell).g);
                }
            }
        } else if (own.bits) {
            const Bits* bits = &own.bits[0];
            const Slot* slot = &own.ways[slotOf(layout_, first)];
            for (int i = 0; i < count; ++i, cell += step, slot += step * bandRows) {
                if ((bits[cell / 64].expanded >> cell % 64 & 1) != 0) {
                    visit(i, Cost{slot->g});
                }
            }
        }
    }
    // Each open node from about `first` to about `last`, or more.
    template <class Visit>
    void forEachOpen(Side side, NodeId first, NodeId last, Visit visit) const {
        if (const LastState* kept = lastState(side)) {
            std::ranges::for_each(kept->openList, visit);
            return;
        }
        const SideState& own = sides_[std::size_t(side)];
        for (std::size_t word = first / 64; own.openCount > 0 && word <= last / 64; ++word) {
            for (std::uint64_t bits = own.bits[word].open; bits != 0; bits &= bits - 1) {
                visit(NodeId(word * 64 + std::countr_zero(bits)));
            }
        }
    }

private:
    // The states of 64 nodes.
    struct Bits {
        std::uint64_t open;
        std::uint64_t expanded;
    };

    // Twelve bytes side by side, so that an event touches one line of the cache.
#pragma pack(push, 4)
    struct Slot {
        Cost g;
        NodeId parent;
    };
#pragma pack(pop)

    // The arrays of the backward side exist only for a search that has one.
    struct SideState {
        ZeroedArray<Bits> bits;
        ZeroedArray<Slot> ways;
        std::int64_t openCount = 0;
    };

    // Slots lie column by column within bands of rows. Row by row, a frontier would
    // touch a page of memory in every row, and each page costs time when first touched.
    static constexpr int bandRows = 8;
    static std::uint32_t slotOf(const Layout& layout, Point point) {
        const unsigned row = point.y + 1;
        return (row / bandRows * layout.stride() + point.x + 1) * bandRows + row % bandRows;
    }
    [[nodiscard]] std::uint32_t slotOf(NodeId node) const {
        return slotOf(layout_, layout_.point(node));
    }
    [[nodiscard]] const LastState* lastState(Side side) const {
        return isPastEvents_ ? handed_[std::size_t(side)].last.get() : nullptr;
    }

    [[nodiscard]] const LastOfWalk* lastOfWalk() const {
        return isPastEvents_ ? handed_[0].walk.get() : nullptr;
    }

    static constexpr std::size_t batchSize = 512; // events
    static_assert(Trace::chunkSize % batchSize == 0);

    void catchUp();
    void rewind(std::size_t room);
    template <int sense>
    void move(std::size_t limit, std::int64_t step);
    template <int sense>
    void moveWithinBatch(std::size_t limit, std::int64_t step, bool keepsWays);
    template <int sense>
    static void shift(const Layout& layout, Event event, Slot* ways);
    template <int sense>
    void applyRare(Event event, SideState& side, std::size_t index);

    std::shared_ptr<const Trace> trace_;
    Layout layout_;
    Trace::Extent extent_; // at the last seek
    std::array<Trace::Handover, 2> handed_;
    std::size_t room_ = 0; // for so many nodes

    Grid grid_;
    std::unique_ptr<Journey> journey_;
    std::array<SideState, 2> sides_;
    std::size_t position_ = 0;
    std::size_t furthest_ = 0;          // position, so far
    std::size_t firstForget_ = noLimit; // so far
    std::int64_t step_ = 0;
    std::size_t notes_ = 0;
    bool isPastEvents_ = false;
};

} // namespace pathlight
