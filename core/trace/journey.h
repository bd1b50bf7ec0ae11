#pragma once

#include "core/map/zeroed_array.h"
#include "core/trace/event.h"

namespace pathlight {

// How far a walker has come at one moment of a trace, and what it knows of each cell. Only events
// change it, and each can be undone.
class Journey {
public:
    // The types of an Act event, whose node is where the walker then stands.
    enum Act : std::uint8_t {
        Move,
        Plan,  // a plan or a repair begins
        Trial, // another walk from the start begins; the number: the moves of the one before
        Own,   // from here on they are the planner's
    };
    // The types of a Mark event that are not the narrator's. Each number is the old XOR the new.
    enum Entry : std::uint8_t {
        Knowledge = Marking::firstSilent,
        Touch,
        Value, // and five more: the low and the high half of each value
    };
    static constexpr unsigned valueCount = 3;

    // In fog, every cell is veiled at first.
    Journey(const Layout& layout, bool isFoggy)
        : cells_(layout.cellCount()), values_(layout.cellCount()), isFoggy_(isFoggy) {}

    // `sense` is 1 to do it and -1 to undo it.
    void apply(Event event, int sense);

    // In all trials.
    [[nodiscard]] std::int64_t moves() const { return moves_; }
    [[nodiscard]] std::int64_t movesOfTrial() const { return moves_ - earlierMoves_; }
    // The plans that have begun, or the trials after the first.
    [[nodiscard]] std::int64_t rounds() const { return rounds_; }

    [[nodiscard]] bool isFoggy() const { return isFoggy_; }
    // Whether the walker has not seen the cell as it now is.
    [[nodiscard]] bool isVeiled(Cell cell) const { return isFoggy_ && cells_[cell].isKnown == 0; }
    // Whether this round has changed its values. The first round marks none.
    [[nodiscard]] bool isTouched(Cell cell) const {
        return isLaterRound() && cells_[cell].round == stamp();
    }
    // infiniteCost until it has been given another.
    [[nodiscard]] Cost value(Cell cell, unsigned index) const {
        return values_[cell][index] == 0 ? infiniteCost : Cost(values_[cell][index] - 1);
    }

    // The marks that would do these things. One whose number is 0 changes nothing.
    [[nodiscard]] Marking veiling(Cell cell, bool veiled) const {
        return {Knowledge, isVeiled(cell) == veiled ? 0U : 1U};
    }
    [[nodiscard]] Marking touching(Cell cell) const {
        return {Touch, isLaterRound() ? cells_[cell].round ^ stamp() : 0};
    }
    [[nodiscard]] std::array<Marking, 2> setting(Cell cell, unsigned index, Cost value) const;

private:
    struct Known {
        std::uint32_t round : Marking::numberBits; // that last touched it
        std::uint32_t isKnown : 1;
    };

    [[nodiscard]] bool isLaterRound() const { return rounds_ > 1 || earlierMoves_ > 0; }
    [[nodiscard]] std::uint32_t stamp() const { return rounds_ & Marking::highest; }

    ZeroedArray<Known> cells_;
    ZeroedArray<std::array<std::uint64_t, valueCount>> values_; // one more than each, or 0
    std::int64_t moves_ = 0;
    std::int64_t earlierMoves_ = 0;
    std::int64_t rounds_ = 0;
    bool isFoggy_;
};

} // namespace pathlight
