// Depth-first search: the next cell is a neighbour, in any order, of the newest cell that has one
// left.
#include "core/query/words.h"
#include "core/study/judge.h"

#include <ranges>

namespace pathlight {
namespace {

// When a program marks a cell, so as not to go there again.
enum class Marks : std::uint8_t {
    WhenTaken, // by recursion too
    WhenPushed,
    WhileOnBranch,
};

class DepthFirstJudge : public Judge {
public:
    DepthFirstJudge(const Evidence& evidence, const SearchRules& rules, Marks marks)
        : Judge(evidence, rules), marks_(marks), starts_(markers_.starts),
          states_(terrain_.cellCount()) {
        for (const Point start : starts_) {
            stateOf(start) = CellState::Open;
        }
    }

private:
    struct Fork {
        Point cell;
        Directions untried;
        Cost g;
    };

    [[nodiscard]] CellState& stateOf(Point cell) const { return states_[terrain_.cell(cell)]; }

    // A second start may wait for its own turn.
    [[nodiscard]] std::optional<Point> onwardFrom(const Fork& fork) const {
        for (const int direction : Each(fork.untried)) {
            if (const Point next = fork.cell + offsets[direction];
                stateOf(next) != CellState::Expanded && !isStart(next)) {
                return next;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Point> expected() const override {
        for (const Fork& fork : std::views::reverse(branch_)) {
            if (const std::optional<Point> next = onwardFrom(fork)) {
                return next;
            }
        }
        const auto start = std::ranges::find_if(
            starts_, [&](Point cell) { return stateOf(cell) != CellState::Expanded; });
        return start == starts_.end() ? std::nullopt : std::optional(*start);
    }

    // Leaves dead ends until the newest fork leads to the cell, and gives that step.
    std::optional<int> backUpTo(Point cell) {
        for (; !branch_.empty(); branch_.pop_back()) {
            const Fork& fork = branch_.back();
            const auto direction = stepBetween(terrain_, rules_.options.moves, fork.cell, cell);
            const bool isBarred =
                marks_ == Marks::WhileOnBranch && stateOf(cell) == CellState::Expanded;
            if (direction && has(fork.untried, *direction) && !isBarred) {
                return direction;
            }
            if (onwardFrom(fork)) {
                break;
            }
            if (marks_ == Marks::WhileOnBranch) {
                stateOf(fork.cell) = CellState::Open;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Verdict outOfTurn(Point cell) const {
        if (stateOf(cell) == CellState::Unseen) {
            return notOpen(cell, [&](Point from) { return stateOf(from) == CellState::Expanded; });
        }
        if (stateOf(cell) == CellState::Expanded || branch_.empty()) {
            return expandedTwice(cell);
        }
        return fault(
            Fault::NotLowest,
            words::fill(
                "%1 is not on top of the stack: the search must first go on from %2, which still leads to %3.",
                {toString(cell), toString(branch_.back().cell), toString(*expected())}));
    }

    Finding take(Point cell) override {
        std::vector<Sums> ways;
        if (const std::optional<int> direction = backUpTo(cell)) {
            branch_.back().untried &= ~(1 << *direction);
            addWays(ways, branch_.back().cell, branch_.back().g, *direction);
        } else if (branch_.empty() && std::erase(starts_, cell) > 0) {
            ways.emplace_back();
        } else {
            return outOfTurn(cell);
        }
        if (stateOf(cell) == CellState::Expanded) {
            return std::nullopt; // an old entry, which the program skips
        }
        if (isStart(cell)) {
            ways.emplace_back();
        }
        if (Finding finding = hasNumbers() ? judgeNumbers(cell, ways) : std::nullopt) {
            return finding;
        }
        stateOf(cell) = CellState::Expanded;
        Fork& fork = branch_.emplace_back(Fork{cell, 0, agreedG_});
        for (const int direction : Each(legal(cell))) {
            CellState& state = stateOf(cell + offsets[direction]);
            fork.untried |= int(marks_ != Marks::WhenPushed || state == CellState::Unseen)
                            << direction;
            state = state == CellState::Unseen ? CellState::Open : state;
        }
        if (isEnd(cell)) {
            expandedEnd_ = cell;
        }
        return std::nullopt;
    }

    Finding finish() override {
        // The end need not be listed, if it could have come next.
        const auto isNext = [&](Point end) {
            return backUpTo(end) || (branch_.empty() && isStart(end));
        };
        if (expandedEnd_ || std::ranges::any_of(markers_.ends, isNext)) {
            arrival_ = Arrival{};
            return std::nullopt;
        }
        return expected() ? Finding(incomplete()) : std::nullopt;
    }

    Marks marks_;
    std::vector<Point> starts_; // not yet taken
    mutable ZeroedArray<CellState> states_;
    std::vector<Fork> branch_;
};

} // namespace

std::optional<Verdict> judgeDepthFirst(const Evidence& evidence, const SearchRules& rules,
                                       const Deadline& deadline) {
    // A program keeps to one way of marking. A fault is told by the way that it follows longest.
    std::optional<Verdict> furthest;
    for (const Marks marks : {Marks::WhenTaken, Marks::WhenPushed, Marks::WhileOnBranch}) {
        std::optional<Verdict> verdict = DepthFirstJudge(evidence, rules, marks).run(deadline);
        if (!verdict || verdict->valid()) {
            return verdict;
        }
        if (!furthest || verdict->step > furthest->step) {
            furthest = std::move(verdict);
        }
    }
    return furthest;
}

} // namespace pathlight
