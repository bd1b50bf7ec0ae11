#include "core/trace/trace.h"

namespace pathlight {

Trace::Trace(Map map, Options options, std::shared_ptr<const Narrator> narrator,
             std::shared_ptr<TraceBudget> budget)
    : map_(std::move(map)), layout_(map_.grid.width(), map_.grid.height()),
      options_(std::move(options)), narrator_(std::move(narrator)), budget_(std::move(budget)),
      chunks_(budget_->total() / sizeof(Chunk) + 1), published_{.nodes = layout_.cellCount()} {}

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

std::array<Trace::Handover, 2> Trace::sides() const {
    const std::scoped_lock lock(mutex_);
    return sides_;
}

std::vector<Shape> Trace::fixtures() const {
    const std::scoped_lock lock(mutex_);
    return fixtures_;
}

std::vector<Trace::Sample> Trace::samples() const {
    const std::scoped_lock lock(mutex_);
    return samples_;
}

Spot Trace::spotOf(NodeId node) const {
    if (node < layout_.cellCount()) {
        return layout_.point(node);
    }
    const std::scoped_lock lock(mutex_);
    return spots_[node - layout_.cellCount()];
}

Footstep Trace::footstep(std::int64_t move) const {
    const std::scoped_lock lock(mutex_);
    return move == 0 ? Footstep{.cell = map_.markers.starts.front()} : footsteps_[move - 1];
}

std::vector<Point> Trace::cellsWalked(std::int64_t first, std::int64_t last) const {
    std::vector<Point> cells(last - first);
    const std::scoped_lock lock(mutex_);
    std::transform(footsteps_.begin() + first, footsteps_.begin() + last, cells.begin(),
                   std::mem_fn(&Footstep::cell));
    return cells;
}

std::int64_t Trace::movesBy(std::int64_t step) const {
    const std::scoped_lock lock(mutex_);
    const auto next = std::ranges::upper_bound(footsteps_, step, {}, &Footstep::step);
    return step >= published_.lastStep ? published_.lastMove
                                       : std::min(next - footsteps_.begin(), published_.moves);
}

} // namespace pathlight
