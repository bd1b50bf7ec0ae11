#include "core/trace/playhead.h"

#include "core/engine/paths.h"
#include "core/prepare/line_of_sight.h"

#include <functional>
#include <tuple>

namespace pathlight {

Playhead::Playhead(std::shared_ptr<const Trace> trace) : trace_(std::move(trace)) {
    const std::size_t cells = trace_->terrain().cellCount();
    const std::size_t slots = cells + std::size_t(bandRows) * trace_->terrain().stride();
    const auto prepare = [&](Side side, const std::vector<Point>& targets) {
        sides_[std::size_t(side)] = {ZeroedArray<Bits>(cells / 64 + 1), ZeroedArray<Cell>(slots),
                                     ZeroedArray<Cost>(slots), 0,
                                     Estimate(trace_->options(), targets)};
    };
    prepare(Side::Forward, trace_->markers().ends);
    if (trace_->options().bidirectional) {
        prepare(Side::Backward, trace_->markers().starts);
    }
    seekStep(0);
}

// Applies events (`sense` 1) or undoes them (-1), as far as the position `limit` or the end of
// `step`, whichever comes first. Each change is its own reverse, but for the sign of the counts.
template <int sense>
void Playhead::move(std::size_t limit, std::int64_t step) {
    // A table, not a switch: the processor cannot guess which kind comes next.
    struct Effect {
        std::uint64_t open = 0;     // whether it turns that state over
        std::uint64_t expanded = 0; // and if so, its data is g
        std::uint32_t parent = 0;   // the bits of its data that change the parent
        int openCount = 0;
        int steps = 0;
        int notes = 0;
    };
    static constexpr auto effects = [] {
        std::array<Effect, 16> byKind{};
        byKind[Event::Open] = {.open = 1, .parent = ~0U, .openCount = 1};
        byKind[Event::Forget] = {.open = 1, .parent = ~0U, .openCount = -1};
        byKind[Event::Improve] = {.parent = ~0U};
        byKind[Event::Expand] = {.open = 1, .expanded = 1, .openCount = -1, .steps = 1};
        byKind[Event::Reopen] = {.open = 1, .expanded = 1, .openCount = 1};
        byKind[Event::Note] = {.notes = 1};
        byKind[Event::Scene] = {.steps = 1, .notes = 1};
        return byKind;
    }();

    const Trace& trace = *trace_;
    const Layout layout = trace.terrain();
    // A cell's first parent and its final g can stay when their events are undone, so ground that
    // has been covered is quicker to cross. Iterative deepening alone changes them.
    const std::size_t seen = trace.algorithm().order == Order::Deepening ? 0 : furthest_;
    std::size_t position = position_;
    std::int64_t reached = step_;
    for (; position != limit; position += sense) {
        const Event event = trace.event(sense > 0 ? position : position - 1);
        const Effect& effect = effects[event.kind()];
        if (sense > 0 ? reached + effect.steps > step : reached <= step) {
            break;
        }
        SideState& side = sides_[std::size_t(event.side())];
        const Cell cell = event.cell();
        side.bits[cell / 64].open ^= effect.open << cell % 64;
        side.bits[cell / 64].expanded ^= effect.expanded << cell % 64;
        if (position + (sense > 0 ? 1 : 0) > seen || event.kind() == Event::Improve) {
            // What does not apply goes to slot 0, on the border, which nobody reads.
            const std::uint32_t slot = slotOf(layout, layout.point(cell));
            side.parents[slot & effect.parent] ^= event.data();
            side.costs[slot * effect.expanded] = Cost(high_) << 32 | event.data();
        }
        side.openCount += sense * effect.openCount;
        reached += sense * effect.steps;
        if (event.kind() == Event::High || effect.notes != 0) [[unlikely]] {
            high_ ^= event.data();
            notes_ += sense * effect.notes;
        }
    }
    position_ = position;
    furthest_ = std::max(furthest_, position);
    step_ = reached;
}

bool Playhead::seekStep(std::int64_t step, std::size_t maxEvents) {
    const std::size_t end = trace_->published().events;
    step = std::max<std::int64_t>(step, 0);
    if (step_ > step) {
        move<-1>(position_ - std::min(position_, maxEvents), step);
        return step_ == step;
    }
    const std::size_t limit = position_ + std::min(end - position_, maxEvents);
    move<1>(limit, step);
    return position_ < limit || limit == end;
}

void Playhead::seekPosition(std::size_t position) {
    position = std::min(position, trace_->published().events);
    position < position_ ? move<-1>(position, -1)
                         : move<1>(position, std::numeric_limits<std::int64_t>::max());
}

CellState Playhead::state(Point point, Side side) const {
    const ZeroedArray<Bits>& bits = sides_[std::size_t(side)].bits;
    const Cell cell = trace_->terrain().cell(point);
    const Bits word = bits ? bits[cell / 64] : Bits{};
    return (word.expanded >> cell % 64 & 1) != 0 ? CellState::Expanded
           : (word.open >> cell % 64 & 1) != 0   ? CellState::Open
                                                 : CellState::Unseen;
}

std::optional<Side> Playhead::sideThatReached(Point point) const {
    for (const Side side : {Side::Forward, Side::Backward}) {
        if (state(point, side) != CellState::Unseen) {
            return side;
        }
    }
    return std::nullopt;
}

std::optional<Point> Playhead::parent(Point point, Side side) const {
    const Cell cell = state(point, side) == CellState::Unseen
                          ? noCell
                          : sides_[std::size_t(side)].parents[slotOf(trace_->terrain(), point)];
    return cell == noCell ? std::nullopt : std::optional(trace_->terrain().point(cell));
}

Cost Playhead::linkCost(Point from, Point to) const {
    const Terrain& terrain = trace_->terrain();
    const Moves moves = trace_->options().moves;
    if (trace_->algorithm().countsSteps) {
        return straightCost;
    }
    const Point gap = to - from;
    if (std::abs(gap.x) <= 1 && std::abs(gap.y) <= 1 &&
        (moves != Moves::Straight || gap.x * gap.y == 0)) {
        return (gap.x * gap.y == 0 ? straightCost : diagonalCost) *
               terrain.weight(terrain.cell(to));
    }
    if (trace_->algorithm().promise == Promise::AnyAngle) {
        return roundedCost(segmentCost(terrain, moves, from, to).value_or(0));
    }
    const std::vector<Point> cells = fillJumps(std::array{from, to}, moves);
    Cost cost = 0;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        cost += linkCost(cells[i - 1], cells[i]);
    }
    return cost;
}

Cost Playhead::g(Point point, Side side) const {
    if (state(point, side) == CellState::Expanded) {
        return sides_[std::size_t(side)].costs[slotOf(trace_->terrain(), point)];
    }
    const std::optional<Point> from = parent(point, side);
    if (!from) {
        return 0;
    }
    return g(*from, side) +
           (side == Side::Forward ? linkCost(*from, point) : linkCost(point, *from));
}

Cost Playhead::h(Point point, Side side) const {
    return sides_[std::size_t(side)].estimate(point);
}

Cost Playhead::key(Point point, Side side) const {
    return h(point, side) + (trace_->algorithm().order == Order::LowestH ? 0 : g(point, side));
}

std::vector<Point> Playhead::pathTo(Point point, Side side) const {
    std::vector<Point> points;
    for (std::optional<Point> at = point; at; at = parent(*at, side)) {
        points.push_back(*at);
    }
    std::ranges::reverse(points);
    return points;
}

std::vector<Point> Playhead::openList(Side side, std::size_t limit) const {
    const SideState& state = sides_[std::size_t(side)];
    if (state.openCount == 0) {
        return {};
    }
    const Order order = trace_->algorithm().order;
    const Ties ties = order == Order::Queue ? Ties::Oldest : trace_->options().ties;
    const Cost bound = order == Order::Deepening && note() ? roundedCost(note()->cost) : 0;

    // Walking back through the events meets the open cells newest first.
    std::vector<std::tuple<Cost, Cost, std::int64_t, Point>> cells;
    std::vector<std::uint64_t> waiting(trace_->terrain().cellCount() / 64 + 1);
    std::transform(&state.bits[0], &state.bits[0] + waiting.size(), waiting.begin(),
                   std::mem_fn(&Bits::open));
    for (std::size_t index = position_; std::ssize(cells) < state.openCount;) {
        const Event event = trace_->event(--index);
        const std::uint64_t bit = std::uint64_t{1} << event.cell() % 64;
        if ((waiting[event.cell() / 64] & bit) == 0 || event.side() != side ||
            event.kind() > Event::Reopen) {
            continue;
        }
        waiting[event.cell() / 64] ^= bit;
        const Point point = trace_->terrain().point(event.cell());
        const Cost rank = order == Order::Queue || order == Order::Stack ? 0
                          : order == Order::Deepening ? std::max(key(point, side), bound)
                                                      : key(point, side);
        cells.emplace_back(rank, ties == Ties::LowestH ? h(point, side) : 0,
                           ties == Ties::Oldest ? -std::ssize(cells) : std::ssize(cells), point);
    }
    const auto last = cells.begin() + std::ptrdiff_t(std::min(limit, cells.size()));
    std::partial_sort(cells.begin(), last, cells.end());
    std::vector<Point> points;
    std::transform(cells.begin(), last, std::back_inserter(points),
                   [](const auto& cell) { return std::get<Point>(cell); });
    return points;
}

std::size_t Playhead::stepBegin() const {
    std::size_t index = step_ == 0 ? 0 : position_ - 1;
    while (index > 0 && !trace_->event(index).beginsStep()) {
        --index;
    }
    return index;
}

std::optional<Event> Playhead::current() const {
    if (step_ == 0) {
        return std::nullopt;
    }
    const Event event = trace_->event(stepBegin());
    return event.kind() == Event::Expand ? std::optional(event) : std::nullopt;
}

const Note* Playhead::note() const {
    return notes_ == 0 ? nullptr : &trace_->note(notes_ - 1);
}

} // namespace pathlight
