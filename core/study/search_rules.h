// What a student's search counts: the true rules, or a misreading of them.
#pragma once

#include "core/engine/algorithm.h"
#include "core/engine/terrain.h"

namespace pathlight {

// How far apart two keys may be and still tie. Keys are rounded, and a student's program, which
// rounds in another way, may order such a pair either way.
Cost tieTolerance(const Options& options);

// How a search picks its next cell.
enum class Picking : std::uint8_t { LowestKey, DepthFirst, Deepening };

// Nothing for a search that cannot be checked.
std::optional<Picking> pickingOf(const Options& options);

// The least of `measure(cell - end)` over the ends, times the heuristic weight and `perStep`.
std::function<Cost(Point)> estimateBy(std::function<Cost(Point gap)> measure,
                                      const Markers& markers, const Options& options,
                                      Weight perStep = 1);

// Manhattan, octile or Chebyshev distance, of a gap as it is given, signs and all.
Cost gridDistance(Heuristic distance, Cost diagonal, Point gap);

struct SearchRules {
    enum class Weighing : std::uint8_t { Entered, Left, Never };
    enum class Parent : std::uint8_t { G, F, FButAtStart }; // what a step is added to
    enum class Stop : std::uint8_t { WhenExpanded, WhenOpened, Never };

    Options options; // settled
    Picking picking;
    const ByHand* byHand; // under deepening, of the search that first meets cells in the same order
    bool sumsCosts;       // its choices depend on what the steps cost
    Unit unit;            // of g, h and the keys
    std::function<Cost(Point)> estimate;
    Cost diagonal = diagonalCost;
    Cost tolerance = 0;
    double drift = 0; // the share of a sum that a rounded diagonal can put it off by
    Stop stop;
    bool reopens;

    Weighing weighing = Weighing::Entered;
    Parent parent = Parent::G;
    bool improves = true;   // an open cell takes a cheaper way
    bool sorts = true;      // and moves up the heap when it does
    bool hOfParent = false; // a key holds the h of the cell that opened it
    int slips = 0;          // lines that may be out of turn for no reason

    // `auto` is the plain distance that a textbook gives, unless it is to be `tightest`.
    SearchRules(const Terrain& terrain, const Markers& markers, const Options& asked,
                std::optional<double> diagonalLength = {}, bool tightest = false);

    // In the steps alone.
    void setDiagonal(double length);

    // What a step costs, and what it adds to g.
    [[nodiscard]] Cost price(const Terrain& terrain, Cell from, int direction) const {
        const Cell charged = weighing == Weighing::Left ? from : terrain.neighbour(from, direction);
        return (isDiagonal(direction) ? diagonal : straightCost) *
               (weighing == Weighing::Never ? terrain.grid().unit().plain()
                                            : terrain.weight(charged));
    }
    [[nodiscard]] Cost gAfter(const Terrain& terrain, Cell from, Cost g, int direction) const {
        const bool addsH = parent == Parent::F || (parent == Parent::FButAtStart && g > 0);
        return g + (byHand->countsSteps ? straightCost : price(terrain, from, direction)) +
               (addsH ? estimate(terrain.point(from)) : 0);
    }
    [[nodiscard]] double real(Cost sum) const { return toReal(sum, unit); }
    [[nodiscard]] Cost key(Cost g, Cost h) const { return byHand->key ? byHand->key(g, h) : g; }
    // Whether a sum is no more than another, as far as rounding lets anybody tell.
    [[nodiscard]] bool isAtMost(Cost sum, Cost most) const {
        return sum <= most + tolerance + Cost(drift * double(std::abs(most)));
    }
};

} // namespace pathlight
