#include "core/trace/trace.h"

namespace pathlight {

Trace::Trace(std::shared_ptr<const Terrain> terrain, Markers markers, const Options& options,
             std::shared_ptr<TraceBudget> budget)
    : terrain_(std::move(terrain)), markers_(std::move(markers)), options_(settled(options)),
      algorithm_(findAlgorithm(options.algorithm)), budget_(std::move(budget)),
      chunks_(budget_->total() / sizeof(Chunk) + 1) {}

Trace::~Trace() {
    budget_->giveBack(bytes_);
}

Trace::Extent Trace::published() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

const Note& Trace::note(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    return notes_[index]; // a deque that grows leaves its elements where they are
}

std::vector<Trace::Sample> Trace::samples() const {
    const std::scoped_lock lock(mutex_);
    return samples_;
}

} // namespace pathlight
