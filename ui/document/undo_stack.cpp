#include "ui/document/undo_stack.h"

namespace pathlight {
namespace {

constexpr std::size_t tileBytes = sizeof(Weight) * Grid::tileSide * Grid::tileSide;

std::size_t tileCount(const Grid& grid) {
    const auto along = [](int cells) { return std::size_t(cells - 1) / Grid::tileSide + 1; };
    return along(grid.width()) * along(grid.height());
}

// At most what it takes to keep either map beside the other. A stroke copies only the tiles that it
// changes, but any other edit may have made them all anew.
std::size_t bytesBetween(const Map& a, const Map& b, bool isStroke) {
    const std::size_t tiles = std::max(tileCount(a.grid), tileCount(b.grid));
    const std::size_t unshared =
        isStroke && a.grid.sameSize(b.grid) ? a.grid.changedTiles(b.grid).size() : tiles;
    const std::size_t bytes =
        tiles * sizeof(std::shared_ptr<void>) + unshared * tileBytes +
        std::max(a.markers.changes.size(), b.markers.changes.size()) * sizeof(Change);
    if (a.grid.kinds().empty() && b.grid.kinds().empty()) {
        return bytes;
    }
    const std::size_t ofKinds =
        isStroke && a.grid.sameSize(b.grid) ? a.grid.changedKindTiles(b.grid).size() : tiles;
    return bytes + tiles * sizeof(std::shared_ptr<void>) + ofKinds * tileBytes * sizeof(KindId);
}

} // namespace

void UndoStack::push(Map map, const QString& text, int stroke) {
    const bool goesOn =
        stroke != 0 && !done_.empty() && done_.back().stroke == stroke && !isClean();
    if (!goesOn) {
        done_.push_back({map_, state_, text, stroke});
    }
    undone_.clear();
    state_ = ++newest_;
    if (Step& step = done_.back(); goesOn && step.map == map) { // the stroke has come to nothing
        state_ = step.state;
        map = std::move(step.map);
        done_.pop_back();
    } else {
        step.bytes = bytesBetween(step.map, map, stroke != 0);
        trim();
    }
    swap_(map);
    emit changed();
}

void UndoStack::trim() {
    std::size_t bytes = 0;
    for (const Step& step : done_) {
        bytes += step.bytes;
    }
    for (; bytes > limit_ && done_.size() > 1; done_.pop_front()) {
        bytes -= done_.front().bytes;
    }
}

void UndoStack::undo() {
    move(done_, undone_);
}

void UndoStack::redo() {
    move(undone_, done_);
}

void UndoStack::move(std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) {
        return;
    }
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(state_, step.state);
    swap_(step.map);
    emit changed();
}

void UndoStack::clear() {
    done_.clear();
    undone_.clear();
    setClean(true);
}

void UndoStack::setClean(bool clean) {
    clean_ = clean ? std::optional(state_) : std::nullopt;
    emit changed();
}

} // namespace pathlight
