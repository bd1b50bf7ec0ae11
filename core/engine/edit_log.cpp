#include "core/engine/edit_log.h"

#include <algorithm>
#include <atomic>

namespace pathlight {
namespace {

Revision newRevision() {
    static std::atomic<Revision> latest = 0;
    return ++latest;
}

} // namespace

std::vector<Point> blocksNear(const Grid& grid, CellEdits edits, int side) {
    std::vector<Point> corners;
    // Edits lie side by side, so most repeats need never be sorted.
    const auto isRecent = [&](Point corner) {
        const std::span recent = std::span(corners).last(std::min<std::size_t>(corners.size(), 16));
        return std::ranges::count(recent, corner) > 0;
    };
    for (const CellEdit& edit : edits) {
        const Point first{std::max(edit.cell.x - 1, 0), std::max(edit.cell.y - 1, 0)};
        const Point end{std::min(edit.cell.x + 2, grid.width()),
                        std::min(edit.cell.y + 2, grid.height())};
        for (int y = first.y / side * side; y < end.y; y += side) {
            for (int x = first.x / side * side; x < end.x; x += side) {
                if (!isRecent({x, y})) {
                    corners.push_back({x, y});
                }
            }
        }
    }
    std::ranges::sort(corners);
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

EditLog::EditLog(const Grid& grid)
    : room_(std::max<std::size_t>(grid.cellCount() / 16, 64)), marks_{{newRevision(), 0}} {}

std::optional<CellEdits> EditLog::since(Revision revision) const {
    const auto mark = std::ranges::lower_bound(marks_, revision, {}, &Mark::revision);
    if (mark == marks_.end() || mark->revision != revision) {
        return std::nullopt;
    }
    return CellEdits(edits_).subspan(mark->next);
}

void EditLog::add(CellEdits edits) {
    if (std::max(edits_.size(), marks_.size()) > room_) { // forget the older half
        marks_.erase(marks_.begin(), marks_.begin() + std::ssize(marks_) / 2);
        const std::size_t forgotten = marks_.front().next;
        edits_.erase(edits_.begin(), edits_.begin() + std::ptrdiff_t(forgotten));
        for (Mark& mark : marks_) {
            mark.next -= forgotten;
        }
    }
    edits_.insert(edits_.end(), edits.begin(), edits.end());
    marks_.push_back({newRevision(), edits_.size()});
}

} // namespace pathlight
