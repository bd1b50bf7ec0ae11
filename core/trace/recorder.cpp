#include "core/trace/recorder.h"

#include <utility>

namespace pathlight {
namespace {

constexpr std::size_t mostSamples = 2048;

std::array<double, 2> higherOf(std::array<double, 2> a, std::array<double, 2> b) {
    return {std::max(a[0], b[0]), std::max(a[1], b[1])};
}

} // namespace

void Recorder::begin(Side side, Ordering ordering) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.sides_[std::size_t(side)].ordering = std::make_shared<Ordering>(std::move(ordering));
}

NodeId Recorder::addNode(Spot spot) {
    const std::scoped_lock lock(trace_.mutex_);
    const std::size_t node = layout_.cellCount() + trace_.spots_.size();
    if (node >> cellBits != 0) {
        throw std::bad_alloc();
    }
    trace_.spots_.push_back(spot);
    return NodeId(node);
}

void Recorder::open(Side side, NodeId node, Way way, Cost parentsG) {
    const bool near = isStep(node, way);
    if (!near && way.parent != noCell) {
        add({Event::FirstLink, node, way.parent, side});
    }
    addShift(Event::Open, side, node, near ? Shift::near(way.direction, 0) : Shift::linked(),
             way.g - parentsG);
    ++open_;
}

void Recorder::improve(Side side, NodeId node, Way old, Way way, CellState state) {
    const bool near = isStep(node, old) && isStep(node, way);
    if (!near) {
        add({Event::Link, node, old.parent ^ way.parent, side});
    }
    addShift(state == CellState::Open ? Event::Improve : Event::Reopen, side, node,
             near ? Shift::near(way.direction, old.direction) : Shift::linked(), way.g - old.g);
    open_ += state == CellState::Open ? 0 : 1;
}

void Recorder::expand(Side side, NodeId node, Cost key, bool chosen) {
    beginStep({double(open_--), double(key) * realKey_});
    add({Event::Expand, node, chosen ? 1U : 0U, side});
}

void Recorder::forget(Side side, NodeId node, Way way, CellState state) {
    raise(side, node, -way.g);
    add({state == CellState::Open ? Event::ForgetOpen : Event::ForgetExpanded, node, way.parent,
         side});
    open_ -= state == CellState::Open ? 1 : 0;
}

void Recorder::visit(NodeId node, Cost g) {
    beginStep({});
    add({Event::Visit, node, 0});
    raise(Side::Forward, node, g);
}

void Recorder::mark(NodeId node, Marking marking) {
    add({Event::Mark, node, marking.bits()});
}

void Recorder::change(Point cell, Weight old, Weight weight) {
    add({Event::Change, layout_.cell(cell), std::uint32_t(old ^ weight)});
}

void Recorder::restate(NodeId node, CellState old, CellState state, Cost rise) {
    if (rise != 0) {
        raise(Side::Forward, node, rise);
    }
    open_ += int(state == CellState::Open) - int(old == CellState::Open);
    if (state == CellState::Open) {
        constexpr std::array kinds{Event::Open, Event::Improve, Event::Reopen};
        add({kinds[std::size_t(old)], node, Shift::linked().bits()});
        return;
    }
    if (old == CellState::Open) {
        add({Event::ForgetOpen, node, noCell});
    }
    if ((old == CellState::Expanded) != (state == CellState::Expanded)) {
        add({Event::ForgetExpanded, node, noCell});
    }
}

void Recorder::act(NodeId node, Marking deed, std::array<double, 2> plotted) {
    beginStep(plotted);
    add({Event::Act, node, deed.bits()});
}

void Recorder::move(NodeId node, Cost cost, std::array<double, 2> plotted) {
    act(node, {Journey::Move}, plotted);
    ++moves_;
    if (require(sizeof(Footstep))) {
        const std::scoped_lock lock(trace_.mutex_);
        trace_.footsteps_.push_back({steps_, cost, layout_.point(node)});
    }
}

void Recorder::remark(Note note) {
    store(std::move(note));
    add({Event::Remark, noCell, 0});
}

void Recorder::tell(Note note, std::array<double, 2> plotted) {
    beginStep(plotted);
    store(std::move(note));
    add({Event::Tell, noCell, 0});
    publish();
}

void Recorder::fix(Shape shape) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.fixtures_.push_back(std::move(shape));
}

void Recorder::report(Headway headway) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.published_.headway = headway;
}

bool Recorder::reserve(std::size_t bytes) {
    const bool granted = trace_.budget_->take(std::int64_t(bytes));
    trace_.bytes_ += granted ? std::int64_t(bytes) : 0;
    return granted;
}

bool Recorder::require(std::size_t bytes) {
    // Like the first chunk, what goes with it is free.
    if (!full_ && !reserve(bytes) && events_ > Trace::chunkSize) {
        runOutOfRoom();
    }
    return !full_;
}

void Recorder::keep(LastOfWalk last) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.sides_[0].walk = std::make_shared<LastOfWalk>(std::move(last));
}

void Recorder::keep(Side side, LastState last) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.sides_[std::size_t(side)].last = std::make_shared<LastState>(std::move(last));
}

void Recorder::publish() {
    const std::scoped_lock lock(trace_.mutex_);
    flushSample();
    const std::int64_t steps = full_ ? wholeSteps_ : steps_;
    const std::int64_t moves = full_ ? wholeMoves_ : moves_;
    trace_.published_ = {.events = full_ ? wholeEvents_ : events_,
                         .steps = steps,
                         .lastStep = trace_.sides_[0].last ? steps_ : steps,
                         .nodes = layout_.cellCount() + trace_.spots_.size(),
                         .moves = moves,
                         .lastMove = trace_.sides_[0].last ? moves_ : moves,
                         .truncated = full_};
}

void Recorder::runOutOfRoom() {
    if (!std::exchange(full_, true)) {
        publish();
    }
}

bool Recorder::grow(Event event) {
    // The first chunk is free, so that every run shows how it began.
    const std::size_t chunk = events_ / Trace::chunkSize;
    const bool exempt = chunk == 0 || event.kind() == Event::Tell;
    if (full_ || chunk == trace_.chunks_.size() || !(exempt || reserve(sizeof(Trace::Chunk)))) {
        runOutOfRoom();
        return false;
    }
    trace_.chunks_[chunk] = std::make_unique_for_overwrite<Trace::Chunk>();
    next_ = trace_.chunks_[chunk]->data();
    end_ = next_ + Trace::chunkSize;
    return true;
}

inline void Recorder::addShift(Event::Kind kind, Side side, NodeId node, Shift shift, Cost rise) {
    const std::optional<Shift> whole = shift.rising(rise);
    if (!whole) {
        raise(side, node, rise);
    }
    add({kind, node, whole.value_or(shift).bits(), side});
}

void Recorder::raise(Side side, NodeId node, Cost rise) {
    const auto low = std::int32_t(rise);
    add({Event::Raise, node, std::uint32_t(low), side});
    if (rise != low) {
        add({Event::RaiseHigh, node, std::uint32_t((rise - low) >> 32), side});
    }
}

inline void Recorder::beginStep(std::array<double, 2> plotted) {
    if (!full_) {
        if (steps_ % 1024 == 0) {
            publish();
        }
        wholeEvents_ = events_;
        wholeSteps_ = steps_;
        wholeMoves_ = moves_;
    }
    if ((steps_++ & (sampleEvery_ - 1)) != 0) {
        highest_ = higherOf(highest_, plotted);
        return;
    }
    const std::scoped_lock lock(trace_.mutex_);
    flushSample();
    std::vector<Trace::Sample>& samples = trace_.samples_;
    if (samples.size() == mostSamples) {
        sampleEvery_ *= 2;
        for (std::size_t i = 0; i < mostSamples / 2; ++i) {
            samples[i] = {samples[2 * i].step,
                          higherOf(samples[2 * i].values, samples[2 * i + 1].values)};
        }
        samples.resize(mostSamples / 2);
    }
    samples.push_back({steps_, highest_ = plotted});
}

void Recorder::flushSample() {
    if (!trace_.samples_.empty()) {
        trace_.samples_.back().values = highest_;
    }
}

void Recorder::store(Note note) {
    if (!full_) {
        const std::scoped_lock lock(trace_.mutex_);
        trace_.notes_.push_back(std::move(note));
    }
}

} // namespace pathlight
