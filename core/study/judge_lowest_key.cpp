// A*, Dijkstra, greedy and breadth-first search: any open cell with the lowest key may come next.
#include "core/query/words.h"
#include "core/search/catalog.h"
#include "core/study/follower.h"
#include "core/study/judge.h"
#include "core/study/old_entries.h"

#include <cmath>
#include <iomanip>
#include <set>
#include <sstream>

namespace pathlight {
namespace {

// With enough decimals to tell it from `other`.
std::string number(double cost, double other) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    const int decimals = cost == std::floor(cost)               ? 0
                         : std::abs(cost - other) < toReal(500) ? 5
                                                                : 2;
    text << std::fixed << std::setprecision(decimals) << cost;
    return text.str();
}

class LowestKeyJudge : public Judge {
public:
    LowestKeyJudge(const Evidence& evidence, const SearchRules& rules)
        : Judge(evidence, rules), search_(terrain_, markers_, rules), old_(rules),
          printedG_(hasNumbers() && !rules.sumsCosts ? terrain_.cellCount() : 1),
          firstKey_(rules.sorts ? 1 : terrain_.cellCount()) {}

private:
    [[nodiscard]] std::optional<Point> expected() const override { return search_.next(); }

    Finding take(Point cell) override {
        const CellState state = search_.state(cell);
        if (state == CellState::Unseen) {
            return notOpen(cell,
                           [&](Point from) { return search_.state(from) == CellState::Expanded; });
        }
        if (hasNumbers()) {
            gatherWays(cell);
        }
        const Cell index = terrain_.cell(cell);
        const Cost lowest = search_.next() ? search_.key(*search_.next()) : infiniteCost;
        const Sums* entry = hasOldEntries(index) ? old_.take(index, lowest) : nullptr;
        if (state == CellState::Expanded) {
            return entry ? takeAgain(cell, *entry) : unlessSlip(expandedTwice(cell));
        }
        if (Finding finding =
                rules_.hOfParent && entry ? std::nullopt : unlessSlip(judgeTurn(cell, lowest))) {
            return finding;
        }
        if (hasNumbers()) {
            if (Finding finding = judgeNumbers(cell, ways_)) {
                return finding;
            }
            printedG_[rules_.sumsCosts ? 0 : index] = agreedG_;
        }
        if (evidence_.repeats || rules_.hOfParent) {
            old_.noteTaken(entry ? rules_.key(entry->g, entry->h) : lowest);
            offerOnwards(cell, search_.g(cell), false);
        }
        rules_.sorts ? search_.expand(cell) : expandUnsorted(cell);
        expandedEnd_ = search_.expandedEnd();
        return std::nullopt;
    }

    Finding unlessSlip(Finding finding) {
        return finding && slips_++ < rules_.slips ? std::nullopt : std::move(finding);
    }

    // A program may skip an old entry, or go through its neighbours once more to no effect.
    Finding takeAgain(Point cell, Sums entry) {
        old_.noteTaken(rules_.key(entry.g, entry.h));
        offerOnwards(cell, entry.g, true);
        return hasNumbers() ? judgeNumbers(cell, ways_) : std::nullopt;
    }

    // With the parent's h, an older entry can come before the cell's newest.
    [[nodiscard]] bool hasOldEntries(Cell cell) const {
        return rules_.hOfParent || evidence_.repeated[cell];
    }

    void offerOnwards(Point from, Cost g, bool again) {
        for (const int direction : Each(legal(from))) {
            const Point next = from + offsets[direction];
            if (!hasOldEntries(terrain_.cell(next))) {
                continue;
            }
            const Cost way = rules_.gAfter(terrain_, terrain_.cell(from), g, direction);
            const CellState state = search_.state(next);
            // Dearer ways that go round and round are those of a search with no closed set.
            const bool mustBeCheap = (again && state == CellState::Expanded) ||
                                     (rules_.hOfParent && state != CellState::Unseen);
            if (!mustBeCheap || rules_.isAtMost(way, search_.g(next))) {
                old_.offer(terrain_.cell(next),
                           {way, rules_.estimate(rules_.hOfParent ? from : next)});
            }
        }
    }

    // The ways whose numbers a program may print for a cell, the right one first.
    void gatherWays(Point cell) {
        ways_.assign(1, {search_.g(cell), search_.h(cell)});
        if (rules_.hOfParent) {
            ways_.push_back({search_.g(cell), rules_.estimate(cell)});
        }
        if (rules_.hOfParent || search_.state(cell) == CellState::Expanded) {
            old_.addWays(terrain_.cell(cell), ways_);
        }
        if (lowered_.contains({search_.key(cell), cell})) {
            ways_.push_back({search_.g(cell), firstKey_[terrain_.cell(cell)] -
                                                  search_.g(cell)}); // its entry's old f
        }
        // Where costs decide nothing, any expanded neighbour may be the parent.
        for (const int back : Each(rules_.sumsCosts ? 0 : legal(cell))) {
            const Point from = cell + offsets[back];
            if (search_.state(from) == CellState::Expanded) {
                addWays(ways_, from, printedG_[terrain_.cell(from)],
                        *stepBetween(terrain_, rules_.options.moves, from, cell));
            }
        }
    }

    void expandUnsorted(Point cell) {
        lowered_.erase({search_.key(cell), cell});
        std::array<std::optional<Cost>, directionCount> before;
        for (const int direction : Each(legal(cell))) {
            if (const Point next = cell + offsets[direction];
                search_.state(next) == CellState::Open) {
                before[direction] = search_.key(next);
            }
        }
        search_.expand(cell);
        for (const int direction : Each(legal(cell))) {
            const Point next = cell + offsets[direction];
            if (before[direction] && search_.key(next) < *before[direction]) {
                Cost& first = firstKey_[terrain_.cell(next)];
                first = lowered_.erase({*before[direction], next}) > 0 ? first : *before[direction];
                lowered_.insert({search_.key(next), next});
            }
        }
    }

    // A cell whose key was lowered in place lies beneath keys up to its first one, and can hide
    // other cells beneath itself.
    [[nodiscard]] bool isLowestBuried(Cost lowest, Cost taken) const {
        for (const auto& [key, cell] : lowered_) {
            if (!rules_.isAtMost(key, lowest)) {
                break;
            }
            if (rules_.isAtMost(taken, firstKey_[terrain_.cell(cell)])) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Finding judgeTurn(Point cell, Cost lowest) const {
        const Point first = *search_.next();
        if (cell == first) {
            return std::nullopt;
        }
        const Cost key = search_.key(cell);
        const bool stopsHere = isLastLine() && search_.isJustOpenedEnd(cell);
        if (stopsHere && rules_.stop == SearchRules::Stop::WhenOpened) {
            return std::nullopt;
        }
        if (rules_.isAtMost(key, lowest)) {
            if (!evidence_.submission.exactTies) {
                return std::nullopt;
            }
            return fault(Fault::WrongTie,
                         words::fill("%1 ties with %2 at %3 = %4, but the tie rule takes %2.",
                                     {toString(cell), toString(first), keyName(),
                                      number(rules_.real(lowest), 0)}));
        }
        if (isLowestBuried(lowest, key)) {
            return std::nullopt;
        }
        const std::string keys =
            words::fill("%1 has %3 = %4, which is not the lowest: %2 is open with %3 = %5.",
                        {toString(cell), toString(first), keyName(),
                         number(rules_.real(key), rules_.real(lowest)),
                         number(rules_.real(lowest), rules_.real(key))});
        return stopsHere ? stoppedWhenOpened(keys) : fault(Fault::NotLowest, keys);
    }

    // Many programs return on taking the end, before the line that prints.
    [[nodiscard]] bool mayStopAt(Point end) const {
        if (search_.state(end) != CellState::Open || rules_.stop == SearchRules::Stop::Never) {
            return false;
        }
        return (rules_.stop == SearchRules::Stop::WhenOpened && search_.isJustOpenedEnd(end)) ||
               !judgeTurn(end, search_.key(*search_.next()));
    }

    Finding finish() override {
        std::optional<Point> end = expandedEnd_;
        for (const Point unlisted : markers_.ends) {
            if (!expandedEnd_ && mayStopAt(unlisted) &&
                (!end || search_.g(unlisted) > search_.g(*end))) {
                end = unlisted;
            }
        }
        if (rules_.stop == SearchRules::Stop::Never && !search_.next() &&
            search_.state(markers_.ends[0]) == CellState::Expanded) {
            end = markers_.ends[0];
        }
        if (end) {
            const bool isBound = rules_.sumsCosts || rules_.byHand->countsSteps;
            arrival_ = isBound ? Arrival{search_.g(*end), search_.g(*end)} : Arrival{};
        }
        if (end || !search_.next()) {
            return std::nullopt;
        }
        const auto justOpened = [&](Point cell) { return search_.isJustOpenedEnd(cell); };
        return line_ > 0 && std::ranges::any_of(markers_.ends, justOpened)
                   ? stoppedWhenOpened(incomplete().reason)
                   : incomplete();
    }

    [[nodiscard]] std::string keyName() const {
        const auto narrator = narratorFor(rules_.options);
        return narrator->outline().values[narrator->outline().key];
    }

    Follower search_;
    OldEntries old_;
    int slips_ = 0;
    std::vector<Sums> ways_;
    ZeroedArray<Cost> printedG_;
    std::set<std::pair<Cost, Point>> lowered_; // open cells by key, in a heap that is not restored
    ZeroedArray<Cost> firstKey_;
};

} // namespace

std::optional<Verdict> judgeLowestKey(const Evidence& evidence, const SearchRules& rules,
                                      const Deadline& deadline) {
    return LowestKeyJudge(evidence, rules).run(deadline);
}

} // namespace pathlight
