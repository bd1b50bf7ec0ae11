#pragma once

#include "core/map/layout.h"
#include "core/trace/side.h"

namespace pathlight {

// One small thing that a search did. Each can be undone from its own eight bytes, so going back
// costs the same as going forward.
class Event {
public:
    enum Kind : std::uint8_t {
        Open,    // data: the parent
        Improve, // data: the old parent XOR the new
        Expand,  // data: the low half of g. It begins a step.
        Reopen,  // the reverse of Expand
        Forget,  // the reverse of Open
        High,    // data: the old XOR the new high half of g, which seldom changes
        Ray,     // data: the last cell scanned
        Forced,  // data: the directions of the cell's forced neighbours
        Note,    // the trace's next note applies
        Scene,   // the same, and it begins a step
    };

    Event() = default;
    Event(Kind kind, Cell cell, std::uint32_t data, Side side = Side::Forward)
        : head_(cell << 5 | unsigned(side) << 4 | kind), data_(data) {}

    [[nodiscard]] Kind kind() const { return Kind(head_ & 15); }
    [[nodiscard]] Side side() const { return Side(head_ >> 4 & 1); }
    [[nodiscard]] Cell cell() const { return head_ >> 5; }
    [[nodiscard]] std::uint32_t data() const { return data_; }
    [[nodiscard]] bool beginsStep() const { return (1 << Expand | 1 << Scene) >> kind() & 1; }

private:
    std::uint32_t head_;
    std::uint32_t data_;
};

} // namespace pathlight
