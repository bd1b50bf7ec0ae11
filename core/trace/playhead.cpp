#include "core/trace/playhead.h"

namespace pathlight {

Playhead::Playhead(std::shared_ptr<const Trace> trace)
    : trace_(std::move(trace)), layout_(trace_->layout()) {
    seekStep(0);
}

// Takes in what has been published since the last seek.
void Playhead::catchUp() {
    extent_ = trace_->published();
    handed_ = trace_->sides();
    isPastEvents_ = false;
    if (extent_.nodes > room_) {
        rewind(2 * extent_.nodes - layout_.cellCount());
    }
}

// Goes back to the beginning, with room for so many nodes.
void Playhead::rewind(std::size_t room) {
    const std::size_t places = room + std::size_t(bandRows + 1) * layout_.stride();
    for (SideState& side : std::span(sides_).first(trace_->options().bidirectional ? 2 : 1)) {
        side = {ZeroedArray<Bits>(room / 64 + 1), ZeroedArray<Slot>(places)};
    }
    room_ = room;
    grid_ = trace_->map().grid;
    if (trace_->narrator()->outline().walks) {
        journey_ = std::make_unique<Journey>(layout_, trace_->options().sight.has_value());
    }
    position_ = furthest_ = notes_ = 0;
    step_ = 0;
}

// Applies events (`sense` 1) or undoes them (-1), as far as the position `limit` or the end of
// `step`, whichever comes first.
template <int sense>
void Playhead::move(std::size_t limit, std::int64_t step) {
    for (bool goesOn = true; goesOn && position_ != limit;) {
        const std::size_t index = sense > 0 ? position_ : position_ - 1;
        // Nobody reads the way to an unseen node, so a first way can stay when its event is undone,
        // and ground that has been covered is quicker to cross. Once nodes are forgotten, a way may
        // not be the first.
        const std::size_t waysKept = std::min(furthest_, firstForget_);
        const bool keepsWays = index < waysKept;

        const std::size_t first = index / batchSize * batchSize;
        const std::size_t end =
            sense > 0 ? std::min({first + batchSize, limit, keepsWays ? waysKept : limit})
                      : std::max({first, limit, keepsWays ? 0 : waysKept});
        moveWithinBatch<sense>(end, step, keepsWays);
        goesOn = position_ == end;
    }
}

// Each change is its own reverse, but for the signs. The processor cannot guess which kind of event
// comes next, so the states turn over by a table, and whatever else there is to do waits its turn.
template <int sense>
void Playhead::moveWithinBatch(std::size_t limit, std::int64_t step, bool keepsWays) {
    struct Effect {
        std::uint64_t open = 0; // whether it turns that state over
        std::uint64_t expanded = 0;
        std::int64_t openCount = 0;
        std::int64_t steps = 0;
    };
    static constexpr auto effects = [] {
        std::array<Effect, 16> byKind{};
        byKind[Event::Open] = {.open = 1, .openCount = 1};
        byKind[Event::Reopen] = {.open = 1, .expanded = 1, .openCount = 1};
        byKind[Event::Expand] = {.open = 1, .expanded = 1, .openCount = -1, .steps = 1};
        byKind[Event::Visit] = {.expanded = 1, .steps = 1};
        byKind[Event::Act] = {.steps = 1};
        byKind[Event::Tell] = {.steps = 1};
        byKind[Event::ForgetOpen] = {.open = 1, .openCount = -1};
        byKind[Event::ForgetExpanded] = {.expanded = 1};
        return byKind;
    }();
    const unsigned needMore = ~(1U << Event::Expand | (journey_ ? 0 : 1U << Event::Mark) |
                                (keepsWays ? 1U << Event::Open | 1U << Event::FirstLink : 0));

    std::array<const Event*, batchSize> waiting;
    auto last = waiting.begin();
    const std::size_t index = sense > 0 ? position_ : position_ - 1;
    const Event* const first = &trace_->event(index);
    const auto count = std::ptrdiff_t(limit - position_);
    std::ptrdiff_t done = 0;
    std::int64_t reached = step_;
    for (; done != count; done += sense) {
        const Event event = first[done];
        const Effect& effect = effects[event.kind()];
        if (sense > 0 ? reached + effect.steps > step : reached <= step) {
            break;
        }
        SideState& side = sides_[std::size_t(event.side())];
        const NodeId node = event.node();
        side.bits[node / 64].open ^= effect.open << node % 64;
        side.bits[node / 64].expanded ^= effect.expanded << node % 64;
        side.openCount += sense * effect.openCount;
        reached += sense * effect.steps;
        *last = &first[done];
        last += needMore >> event.kind() & 1;
    }
    position_ += done;
    furthest_ = std::max(furthest_, position_);
    step_ = reached;

    const Layout layout = layout_;
    for (const Event* event : std::span(waiting.begin(), last)) {
        SideState& side = sides_[std::size_t(event->side())];
        event->opens() ? shift<sense>(layout, *event, &side.ways[0])
                       : applyRare<sense>(*event, side, index + (event - first));
    }
}

template <int sense>
inline void Playhead::shift(const Layout& layout, Event event, Slot* ways) {
    const Shift change(event.data());
    const NodeId node = event.node();
    const auto slotFor = [&](NodeId id) -> Slot& { return ways[slotOf(layout, layout.point(id))]; };
    Slot& slot = slotFor(node);
    const auto behind = [&](int direction) { return layout.neighbour(node, direction, -1); };
    if (event.kind() != Event::Open) {
        if (!change.isLinked()) {
            slot.parent = behind(sense > 0 ? change.direction() : change.oldDirection());
        }
        slot.g += sense * change.rise();
        return;
    }
    const NodeId parent = change.isLinked() ? slot.parent : behind(change.direction());
    const Cost g = slotFor(parent).g + change.rise();
    if (!change.isLinked()) {
        slot.parent = sense > 0 ? parent : noCell;
    }
    slot.g += sense * g;
}

template <int sense>
void Playhead::applyRare(Event event, SideState& side, std::size_t index) {
    const Point point = layout_.point(event.node());
    const std::uint32_t slot = slotOf(layout_, point);
    switch (event.kind()) {
    case Event::Tell:
    case Event::Remark:
        notes_ += sense;
        break;
    case Event::Act:
    case Event::Mark:
        journey_->apply(event, sense);
        break;
    case Event::Change:
        grid_.set(point, Weight(grid_.at(point) ^ event.data()));
        break;
    case Event::ForgetOpen:
    case Event::ForgetExpanded:
        firstForget_ = std::min(firstForget_, index);
        [[fallthrough]];
    case Event::Link:
    case Event::FirstLink:
        side.ways[slot].parent ^= event.data();
        break;
    case Event::Raise:
    case Event::RaiseHigh:
        side.ways[slot].g += sense * Cost(std::int32_t(event.data())) *
                             (event.kind() == Event::Raise ? 1 : Cost{1} << 32);
        break;
    default:
        break;
    }
}

bool Playhead::seekStep(std::int64_t step, std::size_t maxEvents) {
    catchUp();
    step = std::max<std::int64_t>(step, 0);
    if (step >= extent_.lastStep && extent_.lastStep > extent_.steps) {
        return isPastEvents_ = true;
    }
    if (step_ > step) {
        move<-1>(position_ - std::min(position_, maxEvents), step);
        return step_ == step;
    }
    const std::size_t limit = position_ + std::min(extent_.events - position_, maxEvents);
    move<1>(limit, step);
    return position_ < limit || limit == extent_.events;
}

void Playhead::seekPosition(std::size_t position) {
    if (position > extent_.events || isPastEvents_) {
        catchUp();
    }
    position = std::min(position, extent_.events);
    position < position_ ? move<-1>(position, -1)
                         : move<1>(position, std::numeric_limits<std::int64_t>::max());
}

bool Playhead::isBetweenSteps() const {
    return !next() || next()->beginsStep();
}

CellState Playhead::state(NodeId node, Side side) const {
    if (const LastState* last = lastState(side)) {
        return last->state(node);
    }
    const ZeroedArray<Bits>& bits = sides_[std::size_t(side)].bits;
    const Bits word = bits ? bits[node / 64] : Bits{};
    return (word.expanded >> node % 64 & 1) != 0 ? CellState::Expanded
           : (word.open >> node % 64 & 1) != 0   ? CellState::Open
                                                 : CellState::Unseen;
}

NodeId Playhead::parent(NodeId node, Side side) const {
    if (state(node, side) == CellState::Unseen) {
        return noCell;
    }
    const LastState* last = lastState(side);
    return last ? last->way(node).parent : sides_[std::size_t(side)].ways[slotOf(node)].parent;
}

std::optional<Point> Playhead::parent(Point cell, Side side) const {
    const NodeId node = parent(layout_.cell(cell), side);
    return node == noCell ? std::nullopt : std::optional(layout_.point(node));
}

Cost Playhead::g(NodeId node, Side side) const {
    if (state(node, side) == CellState::Unseen) {
        return 0;
    }
    const LastState* last = lastState(side);
    return last ? last->way(node).g : sides_[std::size_t(side)].ways[slotOf(node)].g;
}

Cost Playhead::h(NodeId node, Side side) const {
    const auto& ordering = handed_[std::size_t(side)].ordering;
    return ordering ? ordering->h(node) : 0;
}

Cost Playhead::key(NodeId node, Side side) const {
    const auto& ordering = handed_[std::size_t(side)].ordering;
    return ordering ? ordering->key(g(node, side), ordering->h(node)) : 0;
}

std::int64_t Playhead::openCount(Side side) const {
    const LastState* last = lastState(side);
    return last ? std::ssize(last->openList) : sides_[std::size_t(side)].openCount;
}

std::vector<NodeId> Playhead::openNodes(Side side, std::size_t limit) const {
    if (const LastState* last = lastState(side)) {
        const auto first = std::span(last->openList).first(std::min(limit, last->openList.size()));
        return {first.begin(), first.end()};
    }
    const SideState& own = sides_[std::size_t(side)];
    if (own.openCount == 0) {
        return {};
    }
    const Ordering& ordering = *handed_[std::size_t(side)].ordering;

    // Walking back through the events meets the open nodes newest first.
    std::vector<Ordering::Waiting> waiting(own.openCount);
    std::vector<std::uint64_t> unmet(room_ / 64 + 1);
    std::transform(&own.bits[0], &own.bits[0] + unmet.size(), unmet.begin(),
                   std::mem_fn(&Bits::open));
    std::size_t index = position_;
    for (auto place = waiting.rbegin(); place != waiting.rend();) {
        const Event event = trace_->event(--index);
        const NodeId node = event.node();
        const std::uint64_t bit = std::uint64_t{1} << node % 64;
        if ((unmet[node / 64] & bit) != 0 && event.side() == side && event.opens()) {
            unmet[node / 64] ^= bit;
            const Cost estimate = ordering.h(node);
            *place++ = {node, ordering.key(own.ways[slotOf(node)].g, estimate), estimate};
        }
    }
    return ordering.rehearse(waiting, limit);
}

std::vector<Point> Playhead::openList(Side side, std::size_t limit) const {
    std::vector<Point> cells;
    std::ranges::transform(openNodes(side, limit), std::back_inserter(cells),
                           [&](NodeId node) { return layout_.point(node); });
    return cells;
}

std::vector<Point> Playhead::pathTo(Point cell, Side side) const {
    std::vector<Point> cells;
    for (std::optional<Point> at = cell; at; at = parent(*at, side)) {
        cells.push_back(*at);
    }
    std::ranges::reverse(cells);
    return cells;
}

std::size_t Playhead::stepBegin() const {
    if (isPastEvents_) {
        return position();
    }
    std::size_t index = step_ == 0 ? 0 : position_ - 1;
    while (index > 0 && !trace_->event(index).beginsStep()) {
        --index;
    }
    return index;
}

std::optional<Event> Playhead::current() const {
    if (step_ == 0 || isPastEvents_) {
        return std::nullopt;
    }
    const Event event = trace_->event(stepBegin());
    return event.expands() ? std::optional(event) : std::nullopt;
}

std::optional<Event> Playhead::next() const {
    return position() < extent_.events ? std::optional(trace_->event(position_)) : std::nullopt;
}

const Note* Playhead::note() const {
    return notes_ == 0 || isPastEvents_ ? nullptr : &trace_->note(notes_ - 1);
}

} // namespace pathlight
