#include "core/trace/playhead.h"

#include "core/search/line_of_sight.h"
#include "core/search/paths.h"

#include <tuple>

namespace pathlight {

Playhead::Playhead(std::shared_ptr<const Trace> trace) : trace_(std::move(trace)) {
    const std::size_t cells = trace_->terrain().cellCount();
    const auto prepare = [&](Side side, const std::vector<Point>& targets) {
        sides_[std::size_t(side)] = {ZeroedArray<Mark>(cells),
                                     ZeroedArray<std::uint64_t>(cells / 64 + 1), 0,
                                     Estimate(trace_->options(), targets)};
    };
    prepare(Side::Forward, trace_->markers().ends);
    if (trace_->options().bidirectional) {
        prepare(Side::Backward, trace_->markers().starts);
    }
    seekStep(0);
}

// `sense` is 1 going forward and -1 going back.
template <int sense>
inline void Playhead::apply(Event event) {
    SideState& side = sides_[std::size_t(event.side())];
    const Cell cell = event.cell();
    const auto toggleOpen = [&](std::uint32_t change, int added) {
        side.marks[cell].link ^= Mark::open | change;
        side.openBits[cell / 64] ^= std::uint64_t{1} << cell % 64;
        side.openCount += sense * added;
    };
    const auto toggleExpanded = [&](int added) {
        toggleOpen(Mark::expanded, added);
        side.marks[cell].halves[0] = event.data();
        side.marks[cell].halves[1] = high_;
    };
    switch (event.kind()) {
    case Event::Open:
        toggleOpen(event.data(), 1);
        break;
    case Event::Forget:
        toggleOpen(event.data(), -1);
        break;
    case Event::Improve:
        side.marks[cell].link ^= event.data();
        break;
    case Event::Expand:
        toggleExpanded(-1);
        step_ += sense;
        break;
    case Event::Reopen:
        toggleExpanded(1);
        break;
    case Event::High:
        high_ ^= event.data();
        break;
    case Event::Scene:
        step_ += sense;
        [[fallthrough]];
    case Event::Note:
        notes_ += sense;
        break;
    case Event::Ray:
    case Event::Forced:
        break;
    }
}

bool Playhead::seekStep(std::int64_t step, std::size_t maxEvents) {
    const Trace& trace = *trace_;
    const std::size_t end = trace.published().events;
    step = std::max<std::int64_t>(step, 0);
    for (; step_ > step; --maxEvents) {
        if (maxEvents == 0) {
            return false;
        }
        apply<-1>(trace.event(--position_));
    }
    for (; position_ < end; ++position_, --maxEvents) {
        const Event event = trace.event(position_);
        if (step_ == step && event.beginsStep()) {
            break;
        }
        if (maxEvents == 0) {
            return false;
        }
        apply<1>(event);
    }
    return true;
}

void Playhead::seekPosition(std::size_t position) {
    position = std::min(position, trace_->published().events);
    while (position_ > position) {
        apply<-1>(trace_->event(--position_));
    }
    while (position_ < position) {
        apply<1>(trace_->event(position_++));
    }
}

const Playhead::Mark* Playhead::marks(Side side) const {
    const ZeroedArray<Mark>& marks = sides_[std::size_t(side)].marks;
    return marks ? &marks[0] : nullptr;
}

Playhead::Mark Playhead::markAt(Point point, Side side) const {
    return marks(side) ? marks(side)[trace_->terrain().cell(point)] : Mark{};
}

CellState Playhead::state(Point point, Side side) const {
    const Mark mark = markAt(point, side);
    return mark.isExpanded()               ? CellState::Expanded
           : (mark.link & Mark::open) != 0 ? CellState::Open
                                           : CellState::Unseen;
}

std::optional<Point> Playhead::parent(Point point, Side side) const {
    const Cell cell = markAt(point, side).link % (1U << cellBits);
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
    if (const Mark mark = markAt(point, side); mark.isExpanded()) {
        return mark.g();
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
    const std::uint64_t* bits = &state.openBits[0];
    std::vector<std::uint64_t> waiting(bits, bits + trace_->terrain().cellCount() / 64 + 1);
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
