#include "core/study/search_rules.h"

#include "core/engine/heuristic.h"
#include "core/search/catalog.h"
#include "core/search/estimates.h"

#include <cmath>

namespace pathlight {
namespace {

// Iterative deepening meets new cells in an order that its twin with an open list could take.
const Algorithm& twinOf(const std::string& algorithm) {
    return findAlgorithm(algorithm == "idastar" ? "astar"
                         : algorithm == "iddfs" ? "bfs"
                                                : algorithm);
}

} // namespace

Cost tieTolerance(const Options& options) {
    // A square root is rounded before the weight multiplies it, and the product again.
    return 1 + (options.heuristic == Heuristic::Euclidean ? Cost(options.heuristicWeight) + 1 : 0);
}

std::optional<Picking> pickingOf(const Options& options) {
    const Algorithm& twin = twinOf(options.algorithm);
    if (!twin.byHand || settled(options).bidirectional) {
        return std::nullopt;
    }
    return twin.name != options.algorithm ? Picking::Deepening
           : twin.byHand->key             ? Picking::LowestKey
                                          : Picking::DepthFirst;
}

std::function<Cost(Point)> estimateBy(std::function<Cost(Point gap)> measure,
                                      const Markers& markers, const Options& options,
                                      Weight perStep) {
    return [measure = std::move(measure), ends = markers.ends,
            weight = options.heuristicWeight * perStep](Point cell) {
        Cost least = infiniteCost;
        for (const Point end : ends) {
            least = std::min(least, measure(cell - end));
        }
        return Cost(std::min(double(least) * weight, double(infiniteCost)));
    };
}

Cost gridDistance(Heuristic distance, Cost diagonal, Point gap) {
    const Cost added = distance == Heuristic::Manhattan ? straightCost
                       : distance == Heuristic::Octile  ? diagonal - straightCost
                                                        : 0;
    return std::max(gap.x, gap.y) * straightCost + std::min(gap.x, gap.y) * added;
}

SearchRules::SearchRules(const Terrain& terrain, const Markers& markers, const Options& asked,
                         std::optional<double> diagonalLength, bool tightest)
    : options(settled(asked)), picking(pickingOf(options).value()),
      byHand(&twinOf(options.algorithm).byHand.value()),
      sumsCosts(findAlgorithm(options.algorithm).promise == Promise::LeastCost),
      unit(byHand->countsSteps ? Unit() : terrain.grid().unit()),
      estimate(*estimateFor(terrain, markers, tightest ? asked : options, options, Side::Forward,
                            Deadline())),
      tolerance(tieTolerance(options)),
      // Only a promise of the least cost is one that a later way to the end could improve.
      stop(sumsCosts ? Stop::WhenExpanded : Stop::WhenOpened),
      reopens(options.reopen || findAlgorithm(options.algorithm).alwaysReopens) {
    if (!diagonalLength) {
        return;
    }
    setDiagonal(*diagonalLength);
    if (options.heuristic == Heuristic::Octile && !options.hasOwnHeuristic()) {
        // The tightest estimate is the plain one times a whole weight, or near it.
        const auto plain = [&](Cost length, Weight perStep = 1) {
            return estimateBy(
                [length](Point gap) {
                    return gridDistance(Heuristic::Octile, length,
                                        {std::abs(gap.x), std::abs(gap.y)});
                },
                markers, options, perStep);
        };
        estimate = !tightest
                       ? plain(diagonal, distanceWeight(terrain))
                       : [own = plain(diagonal), usual = plain(diagonalCost),
                          raised = estimate](Point cell) {
                             return own(cell) * (raised(cell) / std::max<Cost>(usual(cell), 1));
                         };
    }
}

void SearchRules::setDiagonal(double length) {
    diagonal = std::llround(length * straightCost);
    drift = 2 * std::abs(1 - double(diagonal) / (length * straightCost));
}

} // namespace pathlight
