#pragma once

#include "core/engine/best_first.h"
#include "core/study/search_rules.h"

#include <map>

namespace pathlight {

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
    [[nodiscard]] Cost g(Point cell) const { return nodes_.g(terrain_.cell(cell)); }
    [[nodiscard]] Cost h(Point cell) const { return estimate_(terrain_.cell(cell)); }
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
        Steps(const Terrain& terrain, const SearchRules& rules)
            : Neighbours(terrain, rules.options.moves), rules_(rules) {}

        void forEachNeighbour(Cell cell, const Nodes& nodes, Recorder* /*recorder*/,
                              auto offer) const {
            for (const int direction : Each(legal(cell))) {
                offer(
                    terrain_.neighbour(cell, direction),
                    Way{cell, rules_.gAfter(terrain_, cell, nodes.g(cell), direction), direction});
            }
        }

    private:
        const SearchRules& rules_;
    };

    struct Rule {
        static constexpr bool usesH = true;
        Cost (*key)(Cost g, Cost h);
        bool improves;
        bool reopens;
        double drift;

        [[nodiscard]] bool isBetter(const Nodes& nodes, Cell cell, Cost g) const;
    };

    void noteOpened(Cell cell);
    void findNext();

    const Terrain& terrain_;
    SearchRules rules_;
    Steps steps_;
    Nodes nodes_;
    std::function<Cost(Cell)> estimate_;
    Heap open_;
    BestFirst<Steps, Rule, std::function<Cost(Cell)>, Heap> search_;
    std::map<Point, std::optional<std::int64_t>> ends_; // and the step that opened each
    std::optional<Point> next_;
    std::optional<Point> expandedEnd_;
};

} // namespace pathlight
