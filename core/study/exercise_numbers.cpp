#include "core/study/exercise_numbers.h"

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/query/formula.h"
#include "core/query/words.h"
#include "core/search/own_heuristic.h"

#include <cmath>
#include <numbers>

namespace pathlight {
namespace {

constexpr int fewestDecimals = 3;
constexpr int mostDecimals = 5; // 1.41421 is no longer than sqrt(2), so a formula still fits

class Sums {
public:
    Sums(const Exercise& exercise, int decimals)
        : options_(exercise.run.trace->options()), ends_(exercise.map.markers.ends),
          unit_(exercise.run.trace->unit()), scale_(std::pow(10, decimals)) {
        constexpr std::string_view root = "sqrt(2)";
        std::string formula = formulaOnPaper(exercise);
        for (std::size_t at = 0; (at = formula.find(root, at)) != std::string::npos;) {
            formula.replace(at, root.size(), rootOfTwo(decimals));
        }
        if (!formula.empty()) {
            formula_ = parseFormula(formula);
        }
    }

    // A cost is a whole number of straight steps and a whole number of diagonal ones.
    [[nodiscard]] double cost(double exact, Unit unit) const {
        Cost rest = std::llround(unit.toWeights(exact) * straightCost);
        int diagonals = 0;
        for (; rest % straightCost != 0 && rest > 0; ++diagonals) {
            rest -= diagonalCost;
        }
        return rest < 0 ? rounded(exact)
                        : unit.toCost(toReal(rest) + diagonals * rounded(std::numbers::sqrt2));
    }

    [[nodiscard]] Values values(const Exercise::Entry& entry) const {
        double least = INFINITY;
        for (const Point end : ends_) {
            least = formula_ ? std::min(least, formula_(entry.cell, end) * options_.heuristicWeight)
                             : least;
        }
        const double g = cost(entry.values[0], unit_);
        const double h = rounded(least >= 0 && least < highestH ? least : entry.values[1]);
        constexpr double finest = 1e6; // a unit has up to six decimals of its own
        return {g, h, rounded((g + h) * finest) / finest};
    }

private:
    [[nodiscard]] double rounded(double number) const {
        return std::round(number * scale_) / scale_;
    }

    const Options& options_;
    const std::vector<Point>& ends_;
    Unit unit_;
    double scale_;
    HeuristicFunction formula_;
};

// Whether keys tie on paper where they do in the solver, and are otherwise in its order.
bool keepsOrder(const Sums& sums, const Exercise& exercise, std::size_t key) {
    const auto differs = [&](const Exercise::Entry& a, const Exercise::Entry& b) {
        return (sums.values(a)[key] <=> sums.values(b)[key]) != (a.values[key] <=> b.values[key]);
    };
    return std::ranges::all_of(exercise.steps, [&](const Exercise::Step& step) {
        return std::ranges::adjacent_find(step.open, differs) == step.open.end();
    });
}

} // namespace

std::string rootOfTwo(int decimals) {
    return words::amount(std::numbers::sqrt2, decimals);
}

std::string formulaOnPaper(const Options& options) {
    return !applies(setting::formula, options) ? ""
           : options.formula.empty()           ? std::string(formulaOf(options.heuristic))
                                               : options.formula;
}

std::string formulaOnPaper(const Exercise& exercise) {
    const Options& options = exercise.run.trace->options();
    const std::string formula = formulaOnPaper(options);
    const Grid& grid = exercise.map.grid;
    const double perStep = grid.unit().toCost(distanceWeight(Terrain(grid)));
    const bool isScaled = perStep != 1 && !formula.empty() && options.formula.empty();
    return words::fill(isScaled ? "%2 * (%1)" : "%1", {formula, cellCostText(perStep)});
}

void workOnPaper(Exercise& exercise) {
    const Outline& outline = exercise.run.trace->narrator()->outline();
    int& decimals = exercise.decimals;
    decimals = fewestDecimals;
    while (decimals < mostDecimals && !keepsOrder({exercise, decimals}, exercise, outline.key)) {
        ++decimals;
    }

    const Sums sums(exercise, decimals);
    const Unit unit = exercise.map.grid.unit();
    const int shown = decimals + (unit.isOne() ? 0 : 6); // a product keeps the decimals of both
    const auto spell = [&](Exercise::Entry& entry) {
        const Values values = sums.values(entry);
        for (const double value : std::span(values).first(outline.values.size())) {
            entry.texts.push_back(words::amount(value, shown));
        }
    };
    for (Exercise::Step& step : exercise.steps) {
        spell(step.expanded);
        std::ranges::for_each(step.open, spell);
    }
    exercise.cost = words::amount(sums.cost(exercise.run.result->cost, unit), shown);
}

} // namespace pathlight
