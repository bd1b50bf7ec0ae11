#include "core/study/judge.h"

#include "core/query/words.h"

#include <algorithm>

namespace pathlight {

using words::fill;

Evidence::Evidence(const Submission& submitted, const Terrain& ground)
    : submission(submitted), terrain(ground), rounding(submitted.printed),
      repeated(ground.cellCount()) {
    std::vector<bool> listed(terrain.cellCount());
    for (const Point point : submission.printed.order) {
        if (terrain.grid().contains(point)) {
            const Cell cell = terrain.cell(point);
            if (listed[cell]) {
                repeated[cell] = repeats = true;
            }
            listed[cell] = true;
        }
    }
}

std::optional<Verdict> judge(const Evidence& evidence, const SearchRules& rules,
                             const Deadline& deadline) {
    constexpr std::array judges{judgeLowestKey, judgeDepthFirst, judgeDeepening};
    return judges[std::size_t(rules.picking)](evidence, rules, deadline);
}

std::optional<int> stepBetween(const Terrain& terrain, Moves moves, Point from, Point to) {
    const int direction = int(std::ranges::find(offsets, to - from) - offsets.begin());
    return direction < directionCount && terrain.grid().isOpen(from) &&
                   has(stepTable(moves)[terrain.around(terrain.cell(from))], direction)
               ? std::optional(direction)
               : std::nullopt;
}

Judge::Judge(const Evidence& evidence, const SearchRules& rules)
    : evidence_(evidence), rules_(rules), terrain_(evidence.terrain),
      markers_(evidence.submission.map.markers), printed_(evidence.submission.printed),
      steps_(stepTable(rules.options.moves)) {}

std::optional<Verdict> Judge::run(const Deadline& deadline) {
    for (; line_ < printed_.order.size(); ++line_) {
        if (deadline.passedAt(line_)) {
            return std::nullopt;
        }
        if (Finding finding = judgeLine(printed_.order[line_])) {
            finding->taken = printed_.order[line_];
            return finding;
        }
    }
    if (Finding finding = finish()) {
        return finding;
    }
    Verdict verdict = judgeOutcome().value_or(Verdict{});
    verdict.expected.reset();
    verdict.outcome = outcome();
    if (verdict.valid() && printed_.path) {
        verdict.outcome += " The path that it printed is right.";
    }
    if (arrival_ && rules_.sumsCosts) {
        verdict.cost = rules_.real(arrival_->least);
    }
    return verdict;
}

Judge::Finding Judge::judgeLine(Point cell) {
    const Grid& grid = terrain_.grid();
    if (expandedEnd_) {
        return overlong(*expandedEnd_);
    }
    if (!grid.contains(cell)) {
        return fault(Fault::OffMap,
                     fill("%1 is off the %2x%3 map.", {toString(cell), std::to_string(grid.width()),
                                                       std::to_string(grid.height())}));
    }
    if (terrain_.weight(terrain_.cell(cell)) == wall) {
        return fault(Fault::Wall, toString(cell) + " is a wall.");
    }
    return take(cell);
}

Verdict Judge::fault(Fault kind, std::string reason) const {
    return {kind, std::int64_t(line_) + 1, std::move(reason), std::nullopt,
            expandedEnd_ ? std::nullopt : expected()};
}

Verdict Judge::overlong(Point end) const {
    return fault(Fault::Overlong, "The search was over when the end, " + toString(end) +
                                      ", was expanded, but the order goes on.");
}

Verdict Judge::incomplete() const {
    return fault(Fault::Incomplete, line_ == 0
                                        ? "The order is empty."
                                        : "The order stops before an end is expanded, with " +
                                              toString(*expected()) + " still open.");
}

Verdict Judge::expandedTwice(Point cell) const {
    const auto first = std::ranges::find(printed_.order, cell) - printed_.order.begin() + 1;
    return fault(
        Fault::ExpandedTwice,
        fill(
            "%1 is expanded twice; the first time was step %2, and no other entry for it is due on the open list.",
            {toString(cell), std::to_string(first)}));
}

Verdict Judge::stoppedWhenOpened(const std::string& facts) const {
    return fault(Fault::StoppedWhenOpened,
                 facts +
                     " The end has only been opened, and a cheaper way to it may still turn up.");
}

Verdict Judge::notOpen(Point cell, const std::function<bool(Point)>& isExpanded) const {
    const std::string facts = toString(cell) + " is not on the open list";
    if (line_ == 0) {
        return fault(Fault::NotOpen, facts + ": a search begins by expanding its start, " +
                                         toString(*expected()) + ".");
    }
    const Moves moves = rules_.options.moves;
    for (int direction = NorthEast; direction < directionCount; ++direction) {
        const Point from = cell + offsets[direction];
        if (terrain_.grid().contains(from) && isExpanded(from)) {
            return fault(
                Fault::Corner,
                fill("%1: the step from %2 %3, which the move rule \"%4\" forbids.",
                     {facts, toString(from),
                      moves == Moves::Straight ? "is a diagonal" : "crosses a wall's corner",
                      movesNames.of(moves)}));
        }
    }
    return fault(Fault::NotOpen, facts + ": none of its neighbours has been expanded.");
}

void Judge::addWays(std::vector<Sums>& ways, Point from, Cost g, int direction) const {
    const Cost h = rules_.estimate(from + offsets[direction]);
    ways.push_back({rules_.gAfter(terrain_, terrain_.cell(from), g, direction), h});
    if (!rules_.sumsCosts) {
        ways.push_back({g + (rules_.byHand->countsSteps
                                 ? rules_.price(terrain_, terrain_.cell(from), direction)
                                 : straightCost),
                        h});
    }
}

Judge::Finding Judge::judgeNumbers(Point cell, std::span<const Sums> ways) {
    const PrintedNumbers& numbers = printed_.numbers[line_];
    const Rounding& rounding = evidence_.rounding;
    const auto hasG = [&](Sums way) {
        return units_.agree(numbers.g, rules_.real(way.g), rounding.g);
    };
    const auto hasH = [&](Sums way) {
        const double weight = rules_.options.heuristicWeight; // which may come in only with f
        return units_.agree(numbers.h, rules_.real(way.h), rounding.h) ||
               (weight > 0 &&
                units_.agree(numbers.h, rules_.real(Cost(double(way.h) / weight)), rounding.h));
    };
    const auto hasF = [&](Sums way) {
        return units_.agree(numbers.f, rules_.real(rules_.key(way.g, way.h)), rounding.f) ||
               units_.agree(numbers.f, rules_.real(way.g + way.h), rounding.f);
    };
    // A start is often pushed with zeros, since it has no rival.
    const auto isExcused = [&](double number) {
        return std::isnan(number) || (number == 0 && isStart(cell));
    };
    const auto wrong = [&](const char* name, double number, Cost right) {
        Verdict verdict =
            fault(Fault::WrongNumber, fill("%1 is printed with %2 = %3, but its %2 is %4.",
                                           {toString(cell), name,
                                            words::amount(number, std::abs(number) < 0.01 ? 9 : 4),
                                            units_.spell(rules_.real(right), number)}));
        verdict.expected.reset();
        return verdict;
    };

    const Sums best = ways.front();
    const auto withG = std::isnan(numbers.g) ? ways.end() : std::ranges::find_if(ways, hasG);
    if (withG == ways.end() && !isExcused(numbers.g)) {
        return wrong("g", numbers.g, best.g);
    }
    if (!isExcused(numbers.h) && std::ranges::none_of(ways, hasH)) {
        return wrong("h", numbers.h, best.h);
    }
    const auto withF = std::isnan(numbers.f) ? ways.end() : std::ranges::find_if(ways, hasF);
    if (withF == ways.end() && !isExcused(numbers.f)) {
        return wrong("f", numbers.f, rules_.key(best.g, best.h));
    }
    agreedG_ = withG != ways.end() ? withG->g : withF != ways.end() ? withF->g : best.g;
    return std::nullopt;
}

// From the start, though it may be printed from the end, or without the cell that it begins on.
std::vector<Point> Judge::wholePath() const {
    std::vector<Point> path = *printed_.path;
    if (!path.empty() && isEnd(path.front()) && !isEnd(path.back())) {
        std::ranges::reverse(path);
    }
    if (path.empty() || !isStart(path.front())) {
        const auto start = std::ranges::find_if(markers_.starts, [&](Point cell) {
            return path.empty() ? isEnd(cell)
                                : stepBetween(terrain_, rules_.options.moves, cell, path.front())
                                      .has_value();
        });
        if (start != markers_.starts.end()) {
            path.insert(path.begin(), *start);
        }
    }
    return path;
}

Judge::Finding Judge::judgeOutcome() {
    if (!printed_.path) {
        return judgeCost({});
    }
    const auto wrong = [&](const std::string& facts) {
        return fault(Fault::WrongPath, "The order is legal, but " + facts);
    };
    const std::vector<Point> path = wholePath();
    if (!arrival_) {
        return path.empty() ? judgeCost({}) : wrong("a path is printed where there is none.");
    }
    if (path.empty()) {
        return wrong("no path is printed, though the end was reached.");
    }
    if (!isStart(path.front()) || !isEnd(path.back())) {
        return wrong(fill("the path runs from %1 to %2, and not from a start to an end.",
                          {toString(path.front()), toString(path.back())}));
    }
    Cost g = 0;
    Cost price = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const auto direction = stepBetween(terrain_, rules_.options.moves, path[i - 1], path[i]);
        if (!direction) {
            return wrong(fill("the path goes from %1 to %2, which is no legal move.",
                              {toString(path[i - 1]), toString(path[i])}));
        }
        g = rules_.gAfter(terrain_, terrain_.cell(path[i - 1]), g, *direction);
        price += rules_.price(terrain_, terrain_.cell(path[i - 1]), *direction);
    }
    if (!rules_.isAtMost(g, arrival_->most)) {
        return wrong(
            fill(rules_.sumsCosts ? "the path costs %1. %2" : "the path takes %1 moves. %2",
                 {words::amount(rules_.real(g)), outcome()}));
    }
    return judgeCost(std::array{toReal(price, terrain_.grid().unit()),
                                rules_.sumsCosts ? rules_.real(g) : double(path.size() - 1)});
}

Judge::Finding Judge::judgeCost(std::span<const double> ofPath) {
    if (!printed_.cost) {
        return std::nullopt;
    }
    const double cost = *printed_.cost;
    const auto wrong = [&](const std::string& right) {
        return fault(Fault::WrongCost,
                     fill("The order is legal, but the cost is printed as %1, and %2.",
                          {std::isfinite(cost) ? words::amount(cost, 4) : "none", right}));
    };
    if (!arrival_) {
        return std::isfinite(cost) && cost > 0 ? Finding(wrong("there is no path")) : std::nullopt;
    }
    const auto agrees = [&](double right) {
        return units_.agree(cost, right, evidence_.rounding.cost);
    };
    const auto [least, most] = *arrival_;
    // A search that counts moves may print their number, or what they cost.
    const double lowest = toReal(least, terrain_.grid().unit());
    if (std::ranges::any_of(ofPath, agrees) ||
        ((rules_.sumsCosts || ofPath.empty()) &&
         (agrees(lowest) || agrees(rules_.real(least)) || agrees(rules_.real(most))))) {
        return std::nullopt;
    }
    if (!ofPath.empty()) {
        return wrong("its path costs " + units_.spell(ofPath.front(), cost));
    }
    // Without the path, the order fixes the cost only if every path that it allows costs the same.
    const bool stepsDiffer = terrain_.weighted() || rules_.options.moves != Moves::Straight;
    const bool isFree = most > least || (!rules_.sumsCosts && stepsDiffer);
    if (isFree && std::isfinite(cost) && cost >= lowest &&
        (!rules_.sumsCosts || cost <= rules_.real(most))) {
        return std::nullopt;
    }
    return wrong(most == infiniteCost
                     ? "the end was reached"
                     : (isFree && !rules_.sumsCosts ? "it is at least " : "it should be ") +
                           units_.spell(lowest, cost));
}

std::string Judge::outcome() const {
    if (!arrival_) {
        return "It should find no path.";
    }
    if (arrival_->most == infiniteCost) {
        return "It should find a path, which need not be the shortest.";
    }
    if (!rules_.sumsCosts) {
        return "Its path should take " + words::some(arrival_->most / straightCost, "move") + ".";
    }
    return fill(rules_.isAtMost(arrival_->most, arrival_->least)
                    ? "Its path should cost %1."
                    : "Its path should cost at most %1.",
                {words::amount(rules_.real(arrival_->most))});
}

} // namespace pathlight
