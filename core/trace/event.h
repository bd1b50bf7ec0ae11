#pragma once

#include "core/trace/node.h"
#include "core/trace/side.h"

#include <optional>

namespace pathlight {

// One small thing that a run did. Each can be undone from its own eight bytes, so going back costs
// the same as going forward.
class Event {
public:
    enum Kind : std::uint8_t {
        // These three give a node a new way. Their data is a Shift.
        Open,    // it was unseen, and its g rises from its parent's
        Improve, // it is open, and its g rises from its own
        Reopen,  // the same for an expanded node, which becomes open

        // These four begin a step.
        Expand, // data: 1 if somebody chose it over the first of the open list
        Visit,  // an unseen node counts as expanded
        Act,    // a walker does something; see Marking and Journey
        Tell,   // the trace's next note is the step

        Remark, // the trace's next note applies
        Mark,   // something that only the algorithm's narrator understands; see Marking
        Change, // data: the cell's old weight XOR the new

        // These have no line of pseudocode.
        ForgetOpen,     // data: the parent
        ForgetExpanded, // it turns that state over, so it can also give it without a step
        Link,           // data: the old parent XOR the new, where a Shift cannot say it
        FirstLink,      // the same, for a node that is about to be opened
        Raise,          // data: what is added to g, with a sign
        RaiseHigh       // the same, times 2^32
    };

    Event() = default;
    Event(Kind kind, NodeId node, std::uint32_t data, Side side = Side::Forward)
        : head_(node << 5 | unsigned(side) << 4 | kind), data_(data) {}

    [[nodiscard]] Kind kind() const { return Kind(head_ & 15); }
    [[nodiscard]] Side side() const { return Side(head_ >> 4 & 1); }
    [[nodiscard]] NodeId node() const { return head_ >> 5; }
    [[nodiscard]] std::uint32_t data() const { return data_; }

    [[nodiscard]] bool opens() const { return kind() <= Reopen; }
    [[nodiscard]] bool expands() const { return kind() == Expand || kind() == Visit; }
    [[nodiscard]] bool beginsStep() const { return kind() >= Expand && kind() <= Tell; }
    [[nodiscard]] bool hasLine() const;

private:
    std::uint32_t head_;
    std::uint32_t data_;
};

// How a node's parent and g change, in 32 bits. A step from cell to cell always fits.
//
// | rise: 23, with a sign | its unit: 2 | linked: 1 | old direction: 3 | new direction: 3 |
class Shift {
public:
    explicit Shift(std::uint32_t bits) : bits_(bits) {}

    static Shift near(int direction, int oldDirection) {
        return Shift(oldDirection << 3 | direction);
    }
    // The parent is no neighbour, and a Link event has set it.
    static Shift linked() { return Shift(linkedBit); }
    // Nothing if the rise does not fit.
    [[nodiscard]] std::optional<Shift> rising(Cost rise) const {
        if (rise >= -most && rise <= most) [[likely]] {
            return Shift(bits_ | std::uint32_t(rise) << 9);
        }
        for (std::uint32_t unit = 1; unit < units.size(); ++unit) {
            if (const Cost count = rise / units[unit];
                count * units[unit] == rise && count >= -most && count <= most) {
                return Shift(bits_ | std::uint32_t(count) << 9 | unit << 7);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::uint32_t bits() const { return bits_; }
    [[nodiscard]] bool isLinked() const { return (bits_ & linkedBit) != 0; }
    [[nodiscard]] int direction() const { return int(bits_ & 7); }
    [[nodiscard]] int oldDirection() const { return int(bits_ >> 3 & 7); }
    [[nodiscard]] Cost rise() const { return (std::int32_t(bits_) >> 9) * units[bits_ >> 7 & 3]; }

private:
    static constexpr std::uint32_t linkedBit = 64;
    static constexpr Cost most = (1 << 22) - 1;
    static constexpr std::array<Cost, 3> units{1, straightCost, diagonalCost};

    std::uint32_t bits_;
};

// The data of a Mark or an Act event: one of sixteen types, and a number.
struct Marking {
    // A mark of a lower type is the algorithm's own, and has a line. The rest are a Journey's.
    static constexpr unsigned firstSilent = 8;
    static constexpr unsigned numberBits = 28;
    static constexpr std::uint32_t highest = (1U << numberBits) - 1;

    unsigned type = 0;
    std::uint32_t number = 0;

    static Marking of(Event event) { return {event.data() & 15, event.data() >> 4}; }
    [[nodiscard]] std::uint32_t bits() const { return number << 4 | type; }
};

inline bool Event::hasLine() const {
    return kind() == Mark ? Marking::of(*this).type < Marking::firstSilent : kind() < ForgetOpen;
}

} // namespace pathlight
