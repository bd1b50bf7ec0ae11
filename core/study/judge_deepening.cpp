// IDDFS and IDA*. Programs differ widely in which repeats they prune, so repeats are free. What
// they share is that each cell hangs on the current branch, that the bound rises only on a return
// to the start, and that it never rises past a cell that is still to be expanded.
#include "core/query/words.h"
#include "core/study/follower.h"
#include "core/study/judge.h"

#include <ranges>

namespace pathlight {
namespace {

class DeepeningJudge : public Judge {
public:
    DeepeningJudge(const Evidence& evidence, const SearchRules& rules)
        : Judge(evidence, rules), search_(terrain_, markers_, rules),
          // The first limit on depth may be 0 or 1.
          bound_(rules.sumsCosts ? search_.key(*search_.next()) : straightCost) {}

private:
    struct Link {
        Point cell;
        Cost g; // as printed
    };

    [[nodiscard]] std::optional<Point> expected() const override { return search_.next(); }

    [[nodiscard]] bool isWithinBound(Point cell) const {
        return search_.state(cell) == CellState::Open && rules_.isAtMost(search_.key(cell), bound_);
    }

    [[nodiscard]] std::string beyondBound(Point cell) const {
        return words::fill("%1 has %2 %3, and the bound cannot be above %4 yet.",
                           {toString(cell), rules_.sumsCosts ? "f =" : "depth",
                            words::amount(rules_.real(search_.key(cell))),
                            words::amount(rules_.real(bound_))});
    }

    [[nodiscard]] Verdict unseen(Point cell) const {
        for (const Link& link : std::views::reverse(branch_)) {
            if (search_.state(link.cell) == CellState::Open &&
                stepBetween(terrain_, rules_.options.moves, link.cell, cell)) {
                return fault(
                    Fault::NotLowest,
                    words::fill("The search goes on from %1 to %2, but %3",
                                {toString(link.cell), toString(cell), beyondBound(link.cell)}));
            }
        }
        return notOpen(cell,
                       [&](Point from) { return search_.state(from) == CellState::Expanded; });
    }

    // Hangs the cell on the newest link that can be its parent, which keeps the true branch.
    Finding attach(Point cell) {
        Finding wrongNumber;
        for (; !branch_.empty(); branch_.pop_back()) {
            const Link link = branch_.back();
            if (const auto direction =
                    stepBetween(terrain_, rules_.options.moves, link.cell, cell)) {
                Finding finding;
                if (hasNumbers()) {
                    ways_.clear();
                    addWays(ways_, link.cell, link.g, *direction);
                    finding = judgeNumbers(cell, ways_);
                }
                if (!finding) {
                    return std::nullopt;
                }
                wrongNumber = wrongNumber ? wrongNumber : finding;
            }
        }
        if (isStart(cell)) {
            return hasNumbers() ? judgeNumbers(cell, std::array{Sums{0, rules_.estimate(cell)}})
                                : std::nullopt;
        }
        return wrongNumber
                   ? wrongNumber
                   : fault(
                         Fault::NotOpen,
                         toString(cell) +
                             " is not next to the branch that the search is on, so this is not depth-first.");
    }

    Finding take(Point cell) override {
        if (search_.state(cell) == CellState::Unseen) {
            return unseen(cell);
        }
        if (Finding finding = attach(cell)) {
            return finding;
        }
        branch_.push_back({cell, agreedG_});
        if (isStart(cell) && search_.next()) {
            bound_ = std::max(bound_, search_.key(*search_.next()));
        }
        // A cell beyond the bound may be printed before it is turned away, and so may the end.
        if (isEnd(cell)) {
            listedEnd_ = cell;
            return isLastLine() ? arriveAt(cell) : std::nullopt;
        }
        if (isWithinBound(cell)) {
            search_.expand(cell);
        }
        return std::nullopt;
    }

    Finding arriveAt(Point end) {
        if (!isWithinBound(end) && rules_.stop != SearchRules::Stop::WhenOpened) {
            return stoppedWhenOpened(beyondBound(end));
        }
        // A heuristic that overestimates lets any path within the bound through.
        const Cost g = search_.g(end);
        arrival_ = {g, rules_.sumsCosts ? std::max(g, bound_) : g};
        return std::nullopt;
    }

    Finding finish() override {
        if (arrival_ || !search_.next()) {
            return std::nullopt;
        }
        if (listedEnd_) {
            return isWithinBound(*listedEnd_) ? overlong(*listedEnd_) : incomplete();
        }
        // The end need not be listed, if it could have come next.
        for (const Point end : markers_.ends) {
            const auto leadsThere = [&](const Link& link) {
                return stepBetween(terrain_, rules_.options.moves, link.cell, end).has_value();
            };
            if (search_.state(end) == CellState::Open &&
                (isStart(end) || std::ranges::any_of(branch_, leadsThere)) && !arriveAt(end)) {
                return std::nullopt;
            }
        }
        return incomplete();
    }

    Follower search_;
    Cost bound_;
    std::vector<Link> branch_;
    std::vector<Sums> ways_;
    std::optional<Point> listedEnd_;
};

} // namespace

std::optional<Verdict> judgeDeepening(const Evidence& evidence, const SearchRules& rules,
                                      const Deadline& deadline) {
    return DeepeningJudge(evidence, rules).run(deadline);
}

} // namespace pathlight
