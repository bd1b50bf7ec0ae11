#pragma once

#include "core/engine/heuristic.h"
#include "core/trace/trace.h"

namespace pathlight {

enum class CellState : std::uint8_t { Unseen, Open, Expanded };

// The state of a search at one moment of its trace, which can move either way.
//
// At step n, n cells have been expanded and their successors opened; at step 0 only the sources are
// open. The position counts events, so it can also rest inside a step.
class Playhead {
public:
    static constexpr std::size_t noLimit = std::numeric_limits<std::size_t>::max();

    explicit Playhead(std::shared_ptr<const Trace> trace);

    [[nodiscard]] const Trace& trace() const { return *trace_; }
    [[nodiscard]] std::int64_t step() const { return step_; }
    [[nodiscard]] std::size_t position() const { return position_; }

    // Moves to the end of a step, or of what is published. False if `maxEvents` were too few.
    bool seekStep(std::int64_t step, std::size_t maxEvents = noLimit);
    void seekPosition(std::size_t position);

    [[nodiscard]] CellState state(Point point, Side side = Side::Forward) const;
    // The first side for which the cell is open or expanded.
    [[nodiscard]] std::optional<Side> sideThatReached(Point point) const;
    [[nodiscard]] std::optional<Point> parent(Point point, Side side = Side::Forward) const;
    // g and the key are for cells that are open or expanded.
    [[nodiscard]] Cost g(Point point, Side side = Side::Forward) const;
    [[nodiscard]] Cost h(Point point, Side side = Side::Forward) const;
    [[nodiscard]] Cost key(Point point, Side side = Side::Forward) const;
    // The chain of parents, from a source to the cell.
    [[nodiscard]] std::vector<Point> pathTo(Point point, Side side = Side::Forward) const;

    [[nodiscard]] std::int64_t openCount(Side side = Side::Forward) const {
        return sides_[std::size_t(side)].openCount;
    }
    [[nodiscard]] std::int64_t openOnBothSides() const {
        return sides_[0].openCount + sides_[1].openCount;
    }
    // The first `limit` open cells, in the order in which they would be taken.
    [[nodiscard]] std::vector<Point> openList(Side side = Side::Forward,
                                              std::size_t limit = noLimit) const;

    // The position of the event that began this step; 0 at step 0.
    [[nodiscard]] std::size_t stepBegin() const;
    // The latest expansion, and the latest note.
    [[nodiscard]] std::optional<Event> current() const;
    [[nodiscard]] const Note* note() const;

    // For painters, which read many cells. `visit(i, g)` is called for each expanded one of the
    // `count` cells that lie `step` apart to the right of `first`.
    template <class Visit>
    void forEachExpanded(Side side, Point first, int step, int count, Visit visit) const {
        const SideState& state = sides_[std::size_t(side)];
        if (!state.bits) {
            return;
        }
        const Bits* bits = &state.bits[0];
        const Cost* costs = &state.costs[slotOf(trace_->terrain(), first)];
        Cell cell = trace_->terrain().cell(first);
        for (int i = 0; i < count; ++i, cell += step, costs += step * bandRows) {
            if ((bits[cell / 64].expanded >> cell % 64 & 1) != 0) {
                visit(i, *costs);
            }
        }
    }
    // Each open cell from about `first` to about `last`.
    template <class Visit>
    void forEachOpen(Side side, Cell first, Cell last, Visit visit) const {
        const SideState& state = sides_[std::size_t(side)];
        for (std::size_t word = first / 64; state.openCount > 0 && word <= last / 64; ++word) {
            for (std::uint64_t bits = state.bits[word].open; bits != 0; bits &= bits - 1) {
                visit(Cell(word * 64 + std::countr_zero(bits)));
            }
        }
    }

private:
    // The states of 64 cells.
    struct Bits {
        std::uint64_t open;
        std::uint64_t expanded;
    };

    // The arrays of the backward side exist only for a search that has one.
    struct SideState {
        ZeroedArray<Bits> bits;
        ZeroedArray<Cell> parents;
        ZeroedArray<Cost> costs; // g, for expanded cells
        std::int64_t openCount = 0;
        Estimate estimate;
    };

    // Parents and costs lie column by column within bands of rows. Row by row, a frontier would
    // touch a page of memory in every row, and each page costs time when first touched.
    static constexpr int bandRows = 8;
    static std::uint32_t slotOf(const Layout& layout, Point point) {
        const unsigned row = point.y + 1;
        return (row / bandRows * layout.stride() + point.x + 1) * bandRows + row % bandRows;
    }

    template <int sense>
    void move(std::size_t limit, std::int64_t step);
    [[nodiscard]] Cost linkCost(Point from, Point to) const;

    std::shared_ptr<const Trace> trace_;
    std::array<SideState, 2> sides_;
    std::size_t position_ = 0;
    std::size_t furthest_ = 0; // position, so far
    std::int64_t step_ = 0;
    std::size_t notes_ = 0;
    std::uint32_t high_ = 0;
};

} // namespace pathlight
