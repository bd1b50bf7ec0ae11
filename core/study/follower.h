#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/best_first.h"

#include <map>

namespace pathlight {

// How far apart two keys may be and still tie. Keys are rounded, and a student's program, which
// rounds in another way, may order such a pair either way.
Cost tieTolerance(const Options& options);

// What a search counts: the true rules, or a misreading of them.
struct SearchRules {
    Options options; // settled, for an algorithm that can be checked
    std::function<Cost(Point)> estimate;
    Cost diagonal = diagonalCost;
    bool weights = true;
    bool improves = true; // an open cell takes a cheaper way
    Cost tolerance = 0;

    // `auto` is the plain distance that a textbook gives, unless it is to be `tightest`.
    SearchRules(const Terrain& terrain, const Markers& markers, const Options& asked,
                bool tightest = false);
};

// Leads the solvers' own loop through cells that somebody else picks.
class Follower {
public:
    Follower(const Terrain& terrain, const Markers& markers, SearchRules rules,
             Recorder* recorder = nullptr);
    Follower(const Follower&) = delete; // the loop points to its parts
    Follower& operator=(const Follower&) = delete;

    // Takes any open cell.
    void expand(Point cell);
    void finish() { search_.finish(); }

    [[nodiscard]] const SearchRules& rules() const { return rules_; }
    [[nodiscard]] std::int64_t steps() const { return search_.expanded(); }
    [[nodiscard]] std::int64_t largestOpen() const { return search_.largestOpen(); }
    // Unseen off the map too.
    [[nodiscard]] CellState state(Point cell) const;
    [[nodiscard]] Cost key(Point cell) const { return search_.keyOf(terrain_.cell(cell)); }
    // The cell that the tie rule takes. Nothing once an end is expanded or none is open.
    [[nodiscard]] std::optional<Point> next() const { return next_; }
    // Whether it is open, and no key is lower by more than the tolerance.
    [[nodiscard]] bool isAmongLowest(Point cell) const;

    [[nodiscard]] bool isEnd(Point cell) const { return ends_.contains(cell); }
    [[nodiscard]] bool isJustOpenedEnd(Point cell) const;
    [[nodiscard]] std::optional<Point> expandedEnd() const { return expandedEnd_; }
    [[nodiscard]] std::vector<Point> pathTo(Point cell) const;

private:
    // The loop's parts, as the rules have them.
    class Steps : public Neighbours<Charge::Length> {
    public:
        Steps(const Terrain& terrain, const SearchRules& rules, bool countsSteps)
            : Neighbours(terrain, rules.options.moves), rules_(rules), countsSteps_(countsSteps) {}

        void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/,
                              auto offer) const {
            for (const int direction : Each(legal(cell))) {
                const Cell next = terrain_.neighbour(cell, direction);
                offer(next, Way{cell, nodes.g(cell) + costOf(next, direction), direction});
            }
        }

    private:
        [[nodiscard]] Cost costOf(Cell next, int direction) const;

        const SearchRules& rules_;
        bool countsSteps_;
    };

    struct Rule {
        static constexpr bool usesH = true;
        Cost (*key)(Cost g, Cost h);
        bool improves;
        bool reopens;

        [[nodiscard]] bool isBetter(const Nodes& nodes, Cell cell, Cost g) const;
    };

    void noteOpened(Cell cell);
    void findNext();

    const Terrain& terrain_;
    SearchRules rules_;
    const ByHand& byHand_;
    Steps steps_;
    std::function<Cost(Cell)> estimate_;
    Heap open_;
    Nodes nodes_;
    BestFirst<Steps, Rule, std::function<Cost(Cell)>, Heap> search_;
    std::map<Point, std::optional<std::int64_t>> ends_; // and the step that opened each
    std::optional<Point> next_;
    std::optional<Point> expandedEnd_;
};

} // namespace pathlight
