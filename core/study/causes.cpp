#include "core/study/causes.h"

#include "core/engine/heuristic.h"
#include "core/query/words.h"
#include "core/search/catalog.h"
#include "core/study/follower.h"

#include <set>
#include <utility>

namespace pathlight {
namespace {

// Tries each known mistake, as the rules that a program with that mistake follows. Those without a
// public name are tried too, so that none of them is taken for one that has.
class Inquiry {
public:
    Inquiry(const Breach& breach, const Evidence& evidence, const Deadline& deadline)
        : evidence_(evidence), submission_(evidence.submission), terrain_(evidence.terrain),
          markers_(submission_.map.markers), rules_(breach.rules), deadline_(deadline),
          fault_(breach.fault) {
        tryCoordinates();
        tryPathOnly();
        tryStopping();
        if (fault_ == Fault::OffMap || fault_ == Fault::Wall || fault_ == Fault::Overlong ||
            submission_.printed.order.empty()) {
            return;
        }
        tryMoves();
        // No way of counting opens a cell that has no expanded neighbour.
        if (fault_ == Fault::Corner ||
            (fault_ == Fault::NotOpen && rules_.picking != Picking::Deepening)) {
            return;
        }
        tryCosts();
        tryOpenList();
        tryHeuristics();
        tryAlgorithms();
        trySlips();
    }

    std::set<Cause> causes;
    std::vector<std::string> others; // with repeats

private:
    [[nodiscard]] bool fits(const Evidence& evidence, const SearchRules& rules) const {
        const std::optional<Verdict> verdict = judge(evidence, rules, deadline_);
        return verdict && verdict->valid();
    }

    // A program with no closed set reopens cells once a mistake has made that pay.
    [[nodiscard]] bool fits(SearchRules rules, bool mayReopen) const {
        if (fits(evidence_, rules)) {
            return true;
        }
        return mayReopen && evidence_.repeats && rules.sumsCosts &&
               !std::exchange(rules.reopens, true) && fits(evidence_, rules);
    }

    void note(Cause cause) { causes.insert(cause); }
    void note(const std::string& clause) { others.push_back(clause); }

    void suppose(const auto& mistake, const SearchRules& rules, bool mayReopen = false) {
        if (fits(rules, mayReopen)) {
            note(mistake);
        }
    }

    template <class Value>
    [[nodiscard]] SearchRules with(Value SearchRules::*rule,
                                   std::type_identity_t<Value> value) const {
        SearchRules rules = rules_;
        rules.*rule = std::move(value);
        return rules;
    }

    [[nodiscard]] SearchRules rulesFor(const Options& options) const {
        return {terrain_, markers_, options, submission_.diagonalCost};
    }

    void tryCoordinates() {
        const auto reread = [&](Cause cause, auto meant) {
            const Printout& printed = submission_.printed;
            if (printed.order.empty() ||
                std::ranges::count(markers_.starts, meant(printed.order[0])) == 0) {
                return;
            }
            Submission other = submission_;
            std::ranges::transform(printed.order, other.printed.order.begin(), meant);
            if (printed.path) {
                std::ranges::transform(*printed.path, other.printed.path->begin(), meant);
            }
            if (fits(Evidence(other, terrain_), rules_)) {
                note(cause);
            }
        };
        reread(Cause::Swapped, [](Point p) { return Point{p.y, p.x}; });
        reread(Cause::FlippedY, [&](Point p) {
            return Point{p.x, terrain_.grid().height() - 1 - p.y};
        });
        reread(Cause::FromOne, [](Point p) { return p - Point{1, 1}; });
    }

    // The g at which a right search arrives, or nothing if there is no path.
    [[nodiscard]] std::optional<Cost> leastG() const {
        Follower search(terrain_, markers_,
                        rulesFor({rules_.sumsCosts ? "dijkstra" : "bfs", rules_.options.moves}));
        while (search.next() && !deadline_.passedAt(search.steps())) {
            search.expand(*search.next());
        }
        return search.expandedEnd() ? std::optional(search.g(*search.expandedEnd())) : std::nullopt;
    }

    // Whether a right search could have returned these cells, with or without its start.
    [[nodiscard]] bool isRightPath(std::vector<Point> path) const {
        if (std::ranges::count(markers_.ends, path.back()) == 0) {
            std::ranges::reverse(path);
        }
        if (std::ranges::count(markers_.ends, path.back()) == 0) {
            return false;
        }
        const Moves moves = rules_.options.moves;
        if (std::ranges::count(markers_.starts, path.front()) == 0) {
            const auto start = std::ranges::find_if(markers_.starts, [&](Point cell) {
                return stepBetween(terrain_, moves, cell, path.front()).has_value();
            });
            if (start == markers_.starts.end()) {
                return false;
            }
            path.insert(path.begin(), *start);
        }
        Cost g = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            const std::optional<int> direction = stepBetween(terrain_, moves, path[i - 1], path[i]);
            if (!direction) {
                return false;
            }
            g = rules_.gAfter(terrain_, terrain_.cell(path[i - 1]), g, *direction);
        }
        const bool isLeast =
            promisesLeastCost(rules_.options, terrain_.weighted()) ||
            findAlgorithm(rules_.options.algorithm).promise == Promise::FewestSteps;
        return !isLeast || rules_.isAtMost(g, leastG().value_or(0));
    }

    void tryPathOnly() {
        const Printout& printed = submission_.printed;
        if (fault_ == Fault::WrongNumber || (printed.path && !printed.order.empty())) {
            return;
        }
        const std::vector<Point>& cells =
            printed.order.empty() && printed.path ? *printed.path : printed.order;
        if (cells.empty() ? !leastG() : !evidence_.repeats && isRightPath(cells)) {
            note(Cause::PathOnly);
            if (cells.empty() && !printed.path) {
                note("it prints nothing on any map");
            }
        }
    }

    void tryStopping() {
        using Stop = SearchRules::Stop;
        if (fault_ == Fault::StoppedWhenOpened ||
            (fault_ == Fault::Incomplete && rules_.picking == Picking::Deepening)) {
            suppose(Cause::StopsWhenOpened, with(&SearchRules::stop, Stop::WhenOpened));
        }
        if (fault_ != Fault::Overlong || rules_.picking != Picking::LowestKey) {
            return;
        }
        suppose("it does not stop at the end", with(&SearchRules::stop, Stop::Never));
        // A start that is an end is never opened. So the search runs dry, or meets it as a
        // neighbour.
        const std::vector<Point>& order = submission_.printed.order;
        if (std::ranges::count(markers_.ends, order[0]) > 0) {
            const bool meetsIt = order.size() <= 3 &&
                                 stepBetween(terrain_, rules_.options.moves, order[0], order[1]) &&
                                 (order.size() == 2 || order[2] == order[0]);
            Submission bare = submission_;
            bare.printed.path.reset();
            bare.printed.cost.reset();
            if (meetsIt || fits(Evidence(bare, terrain_), with(&SearchRules::stop, Stop::Never))) {
                note(Cause::StopsWhenOpened);
            }
        }
    }

    void tryMoves() {
        bool hasWalls = false;
        for (int y = 0; y < terrain_.grid().height() && !hasWalls; ++y) {
            hasWalls = std::ranges::count(terrain_.row(y), wall) > 0;
        }
        const Moves own = rules_.options.moves;
        const auto move = [&](const char* clause, Moves moves) {
            if (moves == own || (!hasWalls && own != Moves::Straight && moves != Moves::Straight)) {
                return;
            }
            SearchRules rules = rules_;
            rules.options.moves = moves;
            suppose(clause, rules);
            if ((moves == Moves::Straight) != (own == Moves::Straight) &&
                rules_.options.heuristic != Heuristic::Zero) {
                suppose(clause, rulesFor({rules_.options.algorithm, moves})); // and the h to match
            }
        };
        move("it takes no diagonal moves", Moves::Straight);
        if (own == Moves::Straight) {
            for (const Moves moves : {Moves::Diagonal, Moves::CutCorners, Moves::Squeeze}) {
                move("it takes diagonal moves", moves);
            }
            return;
        }
        move("diagonals never cross a corner", Moves::Diagonal);
        move("diagonals cross the corners of walls", Moves::CutCorners);
        move("diagonals pass walls without a check of their corners", Moves::Squeeze);
    }

    void tryCosts() {
        if (!rules_.sumsCosts && fault_ != Fault::WrongNumber && fault_ != Fault::WrongCost) {
            return;
        }
        if (terrain_.weighted()) {
            suppose(Cause::CellLeft, with(&SearchRules::weighing, SearchRules::Weighing::Left));
            suppose(Cause::WeightsIgnored,
                    with(&SearchRules::weighing, SearchRules::Weighing::Never));
        }
        if (rules_.options.moves == Moves::Straight) {
            return;
        }
        const std::optional<double> own = submission_.diagonalCost;
        const auto spell = [](std::optional<double> length) {
            return length ? words::amount(*length, 4) : "√2";
        };
        for (const std::optional<double> length :
             {std::optional<double>(), {1.4}, {1.41}, {1.0}, {1.5}, {2.0}}) {
            // An order alone can seldom tell 1.41 from 1.4.
            if (length == own ||
                (length == 1.41 && fault_ != Fault::WrongNumber && fault_ != Fault::WrongCost)) {
                continue;
            }
            const std::string clause =
                "diagonals cost " + spell(length) + " instead of " + spell(own);
            SearchRules rules = rules_;
            rules.setDiagonal(length.value_or(toReal(diagonalCost)));
            suppose(clause, rules, true);
            if (rules_.options.heuristic == Heuristic::Octile &&
                !rules_.options.hasOwnHeuristic()) {
                suppose(clause, {terrain_, markers_, rules_.options, length});
            }
        }
    }

    void tryOpenList() {
        if (rules_.picking != Picking::LowestKey) {
            return;
        }
        if (fault_ == Fault::WrongTie) {
            for (const std::string_view name : tiesNames.names) {
                SearchRules rules = rules_;
                rules.options.ties = tiesNames.parse(name);
                suppose("its tie rule is " + std::string(name), rules);
            }
        }
        if (!rules_.sumsCosts) {
            return;
        }
        suppose(Cause::NoUpdate, with(&SearchRules::improves, false));
        suppose(Cause::UnsortedHeap, with(&SearchRules::sorts, false), true);
        if (evidence_.repeats && !rules_.reopens &&
            !promisesLeastCost(rules_.options, terrain_.weighted())) {
            suppose("it opens an expanded cell again for a cheaper way, as --reopen allows",
                    with(&SearchRules::reopens, true));
        }
    }

    void tryHeuristics() {
        const Options& options = rules_.options;
        if (options.heuristic == Heuristic::Zero && !options.hasOwnHeuristic()) {
            return;
        }
        const auto estimating = [&](const auto& mistake, std::function<Cost(Point)> estimate) {
            suppose(mistake, with(&SearchRules::estimate, std::move(estimate)), true);
        };
        const auto& own = rules_.estimate;
        estimating(Cause::SquaredH, estimateBy(
                                        [](Point gap) {
                                            return (Cost(gap.x) * gap.x + Cost(gap.y) * gap.y) *
                                                   straightCost;
                                        },
                                        markers_, options, distanceWeight(terrain_)));
        if (options.heuristic != Heuristic::Euclidean && !options.hasOwnHeuristic()) {
            for (const int sign : {1, -1}) {
                estimating(Cause::SignedH,
                           estimateBy(
                               [&, sign](Point gap) {
                                   return gridDistance(options.heuristic, rules_.diagonal,
                                                       {gap.x * sign, gap.y * sign});
                               },
                               markers_, options, distanceWeight(terrain_)));
            }
        }
        if (terrain_.weighted()) {
            estimating(Cause::HTimesWeight, [&](Point cell) {
                return Cost(double(own(cell)) * terrain_.grid().costAt(cell));
            });
        }
        if (rules_.picking == Picking::LowestKey) {
            suppose(Cause::HOfParent, with(&SearchRules::hOfParent, true), true);
        }
        for (const Heuristic distance :
             {Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Octile, Heuristic::Chebyshev,
              Heuristic::Zero}) {
            Options other = options;
            other.heuristic = distance;
            other.formula.clear();
            other.function = {};
            // With no heuristic every cell ties, so such a greedy search would fit any order.
            if (other != options && (rules_.sumsCosts || distance != Heuristic::Zero)) {
                suppose("the heuristic is " + heuristicNames.of(distance), rulesFor(other), true);
            }
        }
        if (!rules_.sumsCosts) {
            return;
        }
        suppose(Cause::GFromF, with(&SearchRules::parent, SearchRules::Parent::F));
        suppose(Cause::GFromF, with(&SearchRules::parent, SearchRules::Parent::FButAtStart));
        // Who counts g in tens has 14 for a diagonal, whatever the class was told.
        SearchRules tenths =
            with(&SearchRules::estimate, [&](Point cell) { return own(cell) / 10; });
        ++tenths.tolerance;
        suppose(Cause::HUnits, tenths);
        if (options.moves != Moves::Straight) {
            tenths.setDiagonal(submission_.diagonalCost.value_or(1.4));
            for (const std::optional<double> length : {std::optional<double>(), {1.4}}) {
                tenths.estimate = [h = SearchRules(terrain_, markers_, options, length).estimate](
                                      Point cell) { return h(cell) / 10; };
                suppose(Cause::HUnits, tenths);
            }
        }
        for (const double times : {0.5, 1.5, 2.0, 3.0, 5.0, 10.0}) {
            SearchRules scaled = with(&SearchRules::estimate, [&, times](Point cell) {
                return weighted(own(cell), times);
            });
            scaled.tolerance *= Cost(times) + 2;
            suppose(times < 1 ? "h counts for too little" : "h counts for too much", scaled, true);
        }
    }

    void tryAlgorithms() {
        const Options& options = rules_.options;
        const bool hasH = options.heuristic != Heuristic::Zero;
        // Where no printed number tells otherwise, this is the same as a heuristic of zero.
        if (SearchRules rules = rulesFor({"dijkstra", options.moves});
            hasH && !submission_.printed.numbers.empty() && !fits(evidence_, rules)) {
            rules.estimate = rules_.estimate;
            suppose("it works out h, but takes the lowest g alone, as Dijkstra does", rules);
        }
        const auto being = [&](const char* algorithm, const char* clause) {
            if (options.algorithm != algorithm) {
                suppose(clause, rulesFor({algorithm, options.moves,
                                          hasH ? options.heuristic : Heuristic::Auto}));
            }
        };
        being("astar", "it takes the lowest g + h, as A* does");
        being("best-first", "it takes the lowest h, as greedy search does");
        // With straight moves, counting them is the same mistake as ignoring weights.
        if (options.moves != Moves::Straight || !causes.contains(Cause::WeightsIgnored)) {
            being("bfs", "it takes the fewest moves, as breadth-first search does");
        }
        if (options.algorithm == "bfs") {
            being("dfs", "it takes the newest cell, as depth-first search does");
        }
    }

    // Some mistakes leave room for a stray line, which is then no sign of them.
    void trySlips() {
        if (!causes.empty() &&
            (fault_ == Fault::ExpandedTwice || causes.contains(Cause::HOfParent))) {
            suppose("a line or two are out of place, by no rule", with(&SearchRules::slips, 2));
        }
    }

    const Evidence& evidence_;
    const Submission& submission_;
    const Terrain& terrain_;
    const Markers& markers_;
    const SearchRules& rules_;
    const Deadline& deadline_;
    Fault fault_;
};

} // namespace

const char* describe(Cause cause) {
    constexpr std::array<const char*, causeNames.names.size()> clauses{
        "an open cell keeps its first g when a cheaper way turns up",
        "a key is lowered without restoring the heap",
        "it stops when the end is opened, and not when it is expanded",
        "a step is added to the parent's f instead of its g",
        "a step is charged the weight of the cell that it leaves",
        "weights are ignored",
        "h is the squared distance, with no square root",
        "h is made of signed differences, with no abs",
        "h is taken of the cell expanded instead of its neighbour",
        "h is multiplied by the cell's weight",
        "g is in tens and h in ones",
        "x and y are swapped",
        "y is counted upwards from the bottom row",
        "cells are counted from 1 instead of 0",
        "it prints its path and not its expansions"};
    return clauses[std::size_t(cause)];
}

std::string diagnosis(const std::vector<Cause>& causes, const std::vector<std::string>& others) {
    std::vector<std::string> clauses(causes.size());
    std::ranges::transform(causes, clauses.begin(), describe);
    clauses.insert(clauses.end(), others.begin(), others.end());
    if (clauses.empty()) {
        return {};
    }
    return words::fill(
        clauses.size() == 1
            ? "Likely cause: %1. That accounts for every step."
            : "The cause is not certain. It may be none of these, but each fits every step: %1.",
        {words::joined(clauses, "; ")});
}

void addCauses(Verdict& verdict, const Evidence& evidence, const std::vector<Breach>& breaches,
               const Deadline& deadline) {
    std::set<Cause> causes;
    for (const Breach& breach : breaches) {
        const Inquiry inquiry(breach, evidence, deadline);
        causes.insert(inquiry.causes.begin(), inquiry.causes.end());
        for (const std::string& clause : inquiry.others) {
            if (std::ranges::count(verdict.otherCauses, clause) == 0) {
                verdict.otherCauses.push_back(clause);
            }
        }
    }
    verdict.causes.assign(causes.begin(), causes.end());
    if (verdict.causes.size() == 1 && verdict.otherCauses.empty()) {
        verdict.cause = verdict.causes[0];
    }
    verdict.finding = verdict.reason;
    verdict.reason =
        words::joined({verdict.finding, diagnosis(verdict.causes, verdict.otherCauses)}, " ");
}

} // namespace pathlight
