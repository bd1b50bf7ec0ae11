#pragma once

#include "core/map/grid.h"

#include <optional>

namespace pathlight {

struct CellEdit {
    Point cell;
    Weight was;
    Weight is;
};

// Oldest first. A cell can come more than once.
using CellEdits = std::span<const CellEdit>;

// With the grid cut into squares of this side, the top left cell of each that holds an edited cell
// or a neighbour of one, in row order.
std::vector<Point> blocksNear(const Grid& grid, CellEdits edits, int side);

// A state of a terrain. No other state of it, or of any other terrain, has the same number.
using Revision = std::uint64_t;

// The latest edits of a terrain, so that whatever was made for an earlier state can catch up.
class EditLog {
public:
    // Past so many edits, making things anew is as quick as repairing them.
    explicit EditLog(const Grid& grid);
    [[nodiscard]] std::size_t room() const { return room_; }

    [[nodiscard]] Revision now() const { return marks_.back().revision; }
    // Nothing if that state was too long ago, or never one of this terrain.
    [[nodiscard]] std::optional<CellEdits> since(Revision revision) const;
    // Begins a new revision.
    void add(CellEdits edits);

private:
    struct Mark {
        Revision revision;
        std::size_t next; // where the edits that came after it begin
    };

    std::size_t room_;
    std::vector<CellEdit> edits_;
    std::vector<Mark> marks_;
};

} // namespace pathlight
