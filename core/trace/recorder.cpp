#include "core/trace/recorder.h"

#include "core/trace/trace.h"

#include <utility>

namespace pathlight {

void Recorder::reach(Cell cell, Cell parent, Cell oldParent, Side side) {
    add({oldParent == noCell ? Event::Open : Event::Improve, cell, parent ^ oldParent, side});
    open_ += oldParent == noCell ? 1 : 0;
}

void Recorder::expand(Cell cell, Cost g, Cost key, Side side) {
    if (full_) {
        return;
    }
    if (steps_ % 1024 == 0) {
        publish();
    }
    beginStep(double(open_), toReal(key));
    addWithG(Event::Expand, cell, g, side);
    --open_;
}

void Recorder::reopen(Cell cell, Cost g) {
    addWithG(Event::Reopen, cell, g, Side::Forward);
    ++open_;
}

void Recorder::forget(Cell cell, Cell parent) {
    add({Event::Forget, cell, parent});
    --open_;
}

void Recorder::ray(Cell from, Cell to) {
    if (from != to) {
        add({Event::Ray, from, to});
    }
}

void Recorder::forced(Cell cell, Directions directions) {
    if (directions != 0) {
        add({Event::Forced, cell, directions});
    }
}

void Recorder::note(Note note) {
    if (!full_) {
        keep(std::move(note));
        add({Event::Note, noCell, 0});
    }
}

void Recorder::scene(Note note) {
    beginStep(note.costBound.value_or(0), note.best ? note.best->cost : 0);
    keep(std::move(note));
    add({Event::Scene, noCell, 0});
    publish();
}

bool Recorder::reserve(std::size_t bytes) {
    const bool granted = trace_.budget_->take(std::int64_t(bytes));
    trace_.bytes_ += granted ? std::int64_t(bytes) : 0;
    return granted;
}

void Recorder::publish() {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.published_ =
        full_ ? Trace::Extent{wholeEvents_, std::max<std::int64_t>(steps_ - 1, 0), true}
              : Trace::Extent{events_, steps_, false};
}

bool Recorder::grow(Event event) {
    // The first chunk is free, so that every run shows how it began.
    const std::size_t chunk = events_ / Trace::chunkSize;
    const bool exempt = chunk == 0 || event.kind() == Event::Scene;
    if (full_ || chunk == trace_.chunks_.size() || !(exempt || reserve(sizeof(Trace::Chunk)))) {
        if (!std::exchange(full_, true)) {
            publish();
        }
        return false;
    }
    trace_.chunks_[chunk] = std::make_unique_for_overwrite<Trace::Chunk>();
    next_ = trace_.chunks_[chunk]->data();
    end_ = next_ + Trace::chunkSize;
    return true;
}

void Recorder::addWithG(Event::Kind kind, Cell cell, Cost g, Side side) {
    if (const auto high = std::uint32_t(g >> 32); high != high_) {
        add({Event::High, noCell, high ^ std::exchange(high_, high)});
    }
    add({kind, cell, std::uint32_t(g), side});
}

void Recorder::beginStep(double open, double key) {
    wholeEvents_ = events_;
    if ((steps_++ & (sampleEvery_ - 1)) != 0) {
        return;
    }
    const std::scoped_lock lock(trace_.mutex_);
    std::vector<Trace::Sample>& samples = trace_.samples_;
    if (samples.size() == 2048) {
        sampleEvery_ *= 2;
        std::erase_if(samples,
                      [&](Trace::Sample sample) { return (sample.step - 1) % sampleEvery_ != 0; });
    }
    samples.push_back({steps_, open, key});
}

void Recorder::keep(Note note) {
    const std::scoped_lock lock(trace_.mutex_);
    trace_.notes_.push_back(std::move(note));
}

} // namespace pathlight
