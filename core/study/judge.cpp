#include "core/study/judge.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace pathlight {
namespace {

// With enough decimals to tell it from `other`.
std::string number(Cost cost, Cost other) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    const int decimals = cost % straightCost == 0 ? 0 : std::abs(cost - other) < 500 ? 5 : 2;
    text << std::fixed << std::setprecision(decimals) << toReal(cost);
    return text.str();
}

class Judge {
public:
    Judge(const Submission& submission, const Terrain& terrain, const SearchRules& rules)
        : submission_(submission), grid_(submission.map.grid),
          search_(terrain, submission.map.markers, rules) {}

    std::optional<Verdict> run(const Deadline& deadline) {
        for (const Point cell : submission_.printed.order) {
            if (deadline.passedAt(search_.steps())) {
                return std::nullopt;
            }
            if (Verdict verdict = judgeStep(cell); !verdict.valid()) {
                verdict.taken = cell;
                return verdict;
            }
            search_.expand(cell);
        }
        return judgeEnding();
    }

private:
    [[nodiscard]] Verdict fault(Fault kind, std::string reason) const {
        return {kind, search_.steps() + 1, std::move(reason), std::nullopt, search_.next()};
    }

    [[nodiscard]] Verdict judgeStep(Point cell) const {
        const std::string name = toString(cell);
        if (const auto end = search_.expandedEnd()) {
            return fault(Fault::Overlong, "The search was over when the end, " + toString(*end) +
                                              ", was expanded, but the order goes on.");
        }
        if (!grid_.contains(cell)) {
            return fault(Fault::OffMap, name + " is off the " + std::to_string(grid_.width()) +
                                            "x" + std::to_string(grid_.height()) + " map.");
        }
        if (grid_.at(cell) == wall) {
            return fault(Fault::Wall, name + " is a wall.");
        }
        if (search_.state(cell) == CellState::Unseen) {
            return judgeUnseen(cell);
        }
        if (search_.state(cell) == CellState::Expanded) {
            const std::vector<Point>& order = submission_.printed.order;
            return fault(Fault::ExpandedTwice,
                         name + " is expanded twice; the first time was step " +
                             std::to_string(std::ranges::find(order, cell) - order.begin() + 1) +
                             ". Skip a cell that comes off the open list again.");
        }
        return judgeOpen(cell);
    }

    [[nodiscard]] Verdict judgeUnseen(Point cell) const {
        const std::string notOpen = toString(cell) + " is not on the open list";
        if (search_.steps() == 0) {
            return fault(Fault::NotOpen, notOpen + ": a search begins by expanding its start, " +
                                             toString(*search_.next()) + ".");
        }
        const Moves moves = search_.rules().options.moves;
        for (int direction = NorthEast; direction < directionCount; ++direction) {
            const Point from = cell + offsets[direction];
            if (search_.state(from) == CellState::Expanded) {
                return fault(
                    Fault::Corner,
                    notOpen + ": the step from " + toString(from) +
                        (moves == Moves::Straight ? " is a diagonal" : " crosses a wall's corner") +
                        ", which the move rule \"" + movesNames.of(moves) + "\" forbids.");
            }
        }
        return fault(Fault::NotOpen, notOpen + ": none of its neighbours has been expanded.");
    }

    [[nodiscard]] Verdict judgeOpen(Point cell) const {
        const Cost key = search_.key(cell);
        const Point first = *search_.next();
        const Cost lowest = search_.key(first);
        const bool stopsHere = search_.steps() + 1 == std::ssize(submission_.printed.order) &&
                               search_.isJustOpenedEnd(cell);
        if (cell == first || (stopsHere && mayStopWhenOpened())) {
            return {};
        }
        if (search_.isAmongLowest(cell)) {
            if (!submission_.exactTies) {
                return {};
            }
            return fault(Fault::WrongTie, toString(cell) + " ties with " + toString(first) +
                                              " at " + keyName() + " = " + number(lowest, 0) +
                                              ", but the tie rule takes " + toString(first) + ".");
        }
        const std::string keys = toString(cell) + " has " + keyName() + " = " +
                                 number(key, lowest) +
                                 ", which is not the lowest: " + toString(first) +
                                 " is open with " + keyName() + " = " + number(lowest, key) + ".";
        return stopsHere ? stoppedWhenOpened(keys) : fault(Fault::NotLowest, keys);
    }

    [[nodiscard]] Verdict judgeEnding() const {
        const std::optional<Point> next = search_.next();
        if (!next) {
            return {};
        }
        if (search_.steps() == 0) {
            return fault(Fault::Incomplete, "The order is empty.");
        }
        const auto justOpened = [&](Point end) { return search_.isJustOpenedEnd(end); };
        const std::string facts =
            "The order stops before an end is expanded, with " + toString(*next) + " still open.";
        if (std::ranges::any_of(submission_.map.markers.ends, justOpened)) {
            return mayStopWhenOpened() ? Verdict{} : stoppedWhenOpened(facts);
        }
        return fault(Fault::Incomplete,
                     facts + (search_.isEnd(*next) ? " The end counts, so list it too." : ""));
    }

    [[nodiscard]] Verdict stoppedWhenOpened(const std::string& facts) const {
        return fault(Fault::StoppedWhenOpened,
                     facts + " The search seems to stop when the end is opened. A cheaper way may "
                             "still turn up, so go on until the end is expanded, and list it.");
    }

    // Only a promise of the least cost is one that a later way to the end could improve.
    [[nodiscard]] bool mayStopWhenOpened() const {
        return findAlgorithm(search_.rules().options.algorithm).promise != Promise::LeastCost;
    }

    [[nodiscard]] std::string keyName() const {
        const auto narrator = narratorFor(search_.rules().options);
        return narrator->outline().values[narrator->outline().key];
    }

    const Submission& submission_;
    const Grid& grid_;
    Follower search_;
};

} // namespace

std::optional<Verdict> judge(const Submission& submission, const Terrain& terrain,
                             const SearchRules& rules, const Deadline& deadline) {
    return Judge(submission, terrain, rules).run(deadline);
}

} // namespace pathlight
