#include "core/search/own_heuristic.h"

#include "core/engine/flood.h"
#include "core/engine/neighbours.h"
#include "core/query/formula.h"
#include "core/query/words.h"

#include <cmath>

namespace pathlight {
namespace {

// The lowest over the targets.
double valueAt(Point cell, const HeuristicFunction& function, std::span<const Point> targets) {
    constexpr double rounding = 1e-9; // 0.3 - 3 * 0.1 is a little below 0
    double least = INFINITY;
    for (const Point target : targets) {
        const double value = function(cell, target);
        if (!std::isfinite(value) || value < -rounding) {
            throw InputError(words::fill("h is %1 at cell %2; it must be a number, 0 or more",
                                         {std::isnan(value)   ? "not a number"
                                          : std::isinf(value) ? "infinite"
                                                              : "negative",
                                          toString(cell)}));
        }
        least = std::min(least, std::max(value, 0.0));
    }
    return least;
}

void note(Audit::Faults& faults, const Audit::Fault& fault) {
    ++faults.count;
    if (fault.excess > faults.worst.excess) {
        faults.worst = fault;
    }
}

// It compares the whole numbers that the search itself adds, so it needs no tolerance.
bool auditSide(Audit& audit, const Terrain& terrain, const Markers& markers, Moves moves, Side side,
               const Estimate& estimate, const Deadline& deadline) {
    const bool backward = side == Side::Backward;
    Flood truth(terrain, moves, backward ? Side::Forward : Side::Backward);
    if (!truth.run(backward ? markers.starts : markers.ends, {}, deadline)) {
        return false;
    }
    const Neighbours<Charge::Weighted> steps(terrain, moves, side);
    const auto real = [unit = terrain.grid().unit()](Cost cost) { return toReal(cost, unit); };
    const auto examine = [&](Point point, Cost least, Audit::Marks& marks) {
        const Cost h = estimate(point);
        if (h > least) {
            marks.overestimated = true;
            note(audit.overestimates, {point, point, real(h), 0, real(least), backward, h - least});
        }
        const Cell cell = terrain.cell(point);
        for (const int direction : Each(steps.legal(cell))) {
            const Point next = point + offsets[direction];
            const Cost cost = steps.stepCost(cell, direction);
            if (const Cost nextH = estimate(next); h > cost + nextH) {
                marks.inconsistent |= 1 << direction;
                note(audit.inconsistencies,
                     {point, next, real(h), real(nextH), real(cost), backward, h - cost - nextH});
            }
        }
    };
    for (int y = 0; y < terrain.grid().height(); ++y) {
        if (deadline.passed()) {
            return false;
        }
        for (int x = 0; x < audit.width; ++x) {
            if (const Cost least = truth.cost({x, y}); least != infiniteCost) {
                examine({x, y}, least, audit.marks[std::size_t(y) * audit.width + x]);
            }
        }
    }
    return true;
}

} // namespace

std::optional<Estimate> ownEstimate(const Terrain& terrain, const Options& used,
                                    std::span<const Point> targets, const Deadline& deadline) {
    if (targets.empty()) {
        return Estimate(terrain);
    }
    const HeuristicFunction function = used.function ? used.function : parseFormula(used.formula);
    const auto table = std::make_shared<std::vector<Cost>>(terrain.cellCount());
    for (Cell cell = 0; cell < table->size(); ++cell) {
        if (deadline.passedAt(cell)) {
            return std::nullopt;
        }
        if (terrain.weight(cell) != wall) {
            const double h = valueAt(terrain.point(cell), function, targets) * used.heuristicWeight;
            (*table)[cell] =
                weighted(straightCost, std::min(terrain.grid().unit().toWeights(h), highestH));
        }
    }
    return Estimate(terrain, table);
}

std::shared_ptr<const Audit> auditOf(const Terrain& terrain, const Markers& markers,
                                     const Options& used, const Estimate& toEnds,
                                     const Estimate& toStarts, const Deadline& deadline) {
    const auto audit = std::make_shared<Audit>();
    audit->width = terrain.grid().width();
    audit->marks.resize(terrain.grid().cellCount());
    const auto covers = [&](Side side, const Estimate& estimate) {
        return auditSide(*audit, terrain, markers, used.moves, side, estimate, deadline);
    };
    return covers(Side::Forward, toEnds) &&
                   (!used.bidirectional || covers(Side::Backward, toStarts))
               ? audit
               : nullptr;
}

} // namespace pathlight
