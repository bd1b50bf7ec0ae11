// Holds what a program printed against one set of rules. It makes no guess at the cause of a fault.
#pragma once

#include "core/study/check.h"
#include "core/study/printed_numbers.h"
#include "core/study/search_rules.h"

namespace pathlight {

// A submission, with what every set of rules needs to know of it.
struct Evidence {
    Evidence(const Submission& submitted, const Terrain& ground);

    const Submission& submission;
    const Terrain& terrain;
    Rounding rounding;
    std::vector<bool> repeated; // for each Cell, whether it is listed more than once
    bool repeats = false;
};

// The first thing that breaks the rules, and how. Nothing if the deadline passes first.
std::optional<Verdict> judge(const Evidence& evidence, const SearchRules& rules,
                             const Deadline& deadline);

// The direction of the step between two cells, if the move rule allows one.
std::optional<int> stepBetween(const Terrain& terrain, Moves moves, Point from, Point to);

// What all kinds of search are held to: cells that can be entered, and true numbers, path and cost.
// A subclass knows which cell may come next.
class Judge {
public:
    Judge(const Evidence& evidence, const SearchRules& rules);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    virtual ~Judge() = default;

    std::optional<Verdict> run(const Deadline& deadline);

protected:
    using Finding = std::optional<Verdict>; // nothing if all is well

    // The g with which a search may have reached its end.
    struct Arrival {
        Cost least = 0;
        Cost most = infiniteCost;
    };

    // For a cell that can be entered, while the search is not over.
    virtual Finding take(Point cell) = 0;
    // Once the order has ended.
    virtual Finding finish() = 0;
    [[nodiscard]] virtual std::optional<Point> expected() const = 0;

    [[nodiscard]] Verdict fault(Fault kind, std::string reason) const;
    [[nodiscard]] Verdict overlong(Point end) const;
    [[nodiscard]] Verdict incomplete() const;
    [[nodiscard]] Verdict expandedTwice(Point cell) const;
    [[nodiscard]] Verdict stoppedWhenOpened(const std::string& facts) const;
    [[nodiscard]] Verdict notOpen(Point cell, const std::function<bool(Point)>& isExpanded) const;

    [[nodiscard]] bool hasNumbers() const { return !printed_.numbers.empty(); }
    // Each number on the current line must be that of one of these ways to the cell. It sets
    // `agreedG_`.
    Finding judgeNumbers(Point cell, std::span<const Sums> ways);
    // The ways from a cell with this g. A search that sums no costs may print either moves or cost.
    void addWays(std::vector<Sums>& ways, Point from, Cost g, int direction) const;

    [[nodiscard]] bool isLastLine() const { return line_ + 1 == printed_.order.size(); }
    [[nodiscard]] bool isStart(Point cell) const {
        return std::ranges::count(markers_.starts, cell) > 0;
    }
    [[nodiscard]] bool isEnd(Point cell) const {
        return std::ranges::count(markers_.ends, cell) > 0;
    }
    [[nodiscard]] Directions legal(Point cell) const {
        return steps_[terrain_.around(terrain_.cell(cell))];
    }

    const Evidence& evidence_;
    const SearchRules& rules_;
    const Terrain& terrain_;
    const Markers& markers_;
    const Printout& printed_;
    std::size_t line_ = 0;
    Cost agreedG_ = 0;
    std::optional<Point> expandedEnd_; // after which no line may come
    std::optional<Arrival> arrival_;   // nothing if there is no path

private:
    Finding judgeLine(Point cell);
    Finding judgeOutcome();
    [[nodiscard]] std::vector<Point> wholePath() const;
    Finding judgeCost(std::span<const double> ofPath);
    [[nodiscard]] std::string outcome() const;

    const StepTable& steps_;
    Units units_;
};

std::optional<Verdict> judgeLowestKey(const Evidence& evidence, const SearchRules& rules,
                                      const Deadline& deadline);
std::optional<Verdict> judgeDepthFirst(const Evidence& evidence, const SearchRules& rules,
                                       const Deadline& deadline);
std::optional<Verdict> judgeDeepening(const Evidence& evidence, const SearchRules& rules,
                                      const Deadline& deadline);

} // namespace pathlight
