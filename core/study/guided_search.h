#pragma once

#include "core/engine/algorithm.h"
#include "core/trace/recorder.h"

#include <functional>
#include <map>
#include <set>

namespace pathlight {

// How far apart two keys may be and still tie. Keys are rounded, and a student's program, which
// rounds in another way, may order such a pair either way.
Cost tieTolerance(const Options& options);

// What a search counts: the true rules, or a misreading of them.
struct SearchRules {
    Options options; // settled
    std::function<Cost(Point)> estimate;
    Cost diagonal = diagonalCost;
    bool weights = true;
    bool improves = true; // an open cell takes a cheaper way
    Cost tolerance = 0;

    SearchRules(const Options& asked, const std::vector<Point>& ends);
};

// A best-first or breadth-first search in which the caller picks each cell. The solvers cannot do
// this, since their open lists give up only the first.
class GuidedSearch {
public:
    struct Node {
        Cost g = 0;
        Cost h = 0;
        Cost key = 0;
        std::optional<Point> parent;
        std::int64_t added = 0;      // counts every opening and improvement
        std::int64_t openedAt = 0;   // the step; a start's is 0
        std::int64_t expandedAt = 0; // the step, from 1; 0 while it is open
    };

    GuidedSearch(const Map& map, SearchRules rules, Recorder* recorder = nullptr);

    // Takes any cell of the map that is not yet expanded, open or not.
    void expand(Point cell);

    [[nodiscard]] const SearchRules& rules() const { return rules_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] bool isEnd(Point cell) const { return ends_.contains(cell); }
    // Null for a cell that the search has not reached.
    [[nodiscard]] const Node* find(Point cell) const;
    // The cell that the tie rule takes. Nothing once an end is expanded or none is open.
    [[nodiscard]] std::optional<Point> next() const;
    [[nodiscard]] std::optional<Point> expandedEnd() const { return expandedEnd_; }
    // The chain of parents, from a start to a reached cell.
    [[nodiscard]] std::vector<Point> pathTo(Point cell) const;

private:
    using Rank = std::tuple<Cost, Cost, std::int64_t, Point>;

    [[nodiscard]] Rank rank(Point cell, const Node& node) const;
    [[nodiscard]] Cost stepCost(Point to, int direction) const;
    void reach(Point cell, Cost g, std::optional<Point> parent);
    void enter(Point cell);

    const Grid& grid_;
    Layout layout_;
    SearchRules rules_;
    Order order_;
    Recorder* recorder_;
    std::set<Point> ends_;
    std::map<Point, Node> nodes_;
    std::set<Rank> open_;
    std::optional<Point> expandedEnd_;
    std::int64_t steps_ = 0;
    std::int64_t additions_ = 0;
};

} // namespace pathlight
