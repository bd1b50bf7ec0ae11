#include "core/route/linear_program.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace pathlight::route {
namespace {

constexpr double tolerance = 1e-7; // a value this near its limit is on it
constexpr double noise = 1e-11;    // an entry this small is a rounded zero

double squaredLength(const std::vector<double>& entries) {
    return std::inner_product(entries.begin(), entries.end(), entries.begin(), 0.0);
}

// `kept` ascends.
template <class Item>
void keep(std::vector<Item>& items, const std::vector<int>& kept) {
    std::vector<Item> rest;
    rest.reserve(kept.size());
    for (const int index : kept) {
        rest.push_back(std::move(items[index]));
    }
    items = std::move(rest);
}

} // namespace

LinearProgram::LinearProgram(std::vector<double> costs) : costs_(std::move(costs)) {
    for (const double cost : costs_) {
        costTolerance_ = std::max(costTolerance_, 1e-12 * std::abs(cost));
    }
    restart();
}

// Begins again with all prices at 0, and so with no rounding errors.
void LinearProgram::restart() {
    variables_.clear();
    basis_.clear();
    for (const double cost : costs_) {
        variables_.push_back(
            {.value = cost < 0 ? 1.0 : 0.0, .reducedCost = cost, .freedom = cost < 0 ? -1 : 1});
    }
    for (Row& row : std::exchange(rows_, {})) {
        addRow(std::move(row));
    }
    updateBound();
}

void LinearProgram::addRow(Row row) {
    Variable sum{.lower = row.lower, .upper = row.upper, .freedom = 0, .basic = true};
    for (const int column : row.columns) {
        sum.value += value(column);
    }
    std::vector<double> inverse(rows_.size() + 1);
    inverse.back() = 1;
    for (Basic& basic : basis_) {
        basic.inverse.push_back(0);
        if (basic.variable < columnCount() &&
            std::ranges::binary_search(row.columns, basic.variable)) {
            std::ranges::transform(inverse, basic.inverse, inverse.begin(), std::plus());
        }
    }
    const double norm = squaredLength(inverse);
    basis_.push_back({int(variables_.size()), std::move(inverse), norm});
    variables_.push_back(sum);
    rows_.push_back(std::move(row));
}

void LinearProgram::dropSlackRows() {
    std::vector<int> kept(columnCount());
    std::iota(kept.begin(), kept.end(), 0);
    for (int row = 0; row < int(rows_.size()); ++row) {
        const Variable& sum = variables_[sumOf(row)];
        if (sum.lower == sum.upper || !sum.basic || sum.value > sum.upper - tolerance) {
            kept.push_back(sumOf(row));
        }
    }
    keepVariables(kept);
}

std::vector<int> LinearProgram::dropDearColumns(double cutoff) {
    std::vector<int> kept;
    for (int index = 0; index < int(variables_.size()); ++index) {
        const Variable& variable = variables_[index];
        if (index >= columnCount() || variable.freedom != 1 ||
            bound_ + variable.reducedCost <= cutoff) {
            kept.push_back(index);
        }
    }
    keepVariables(kept);
    kept.resize(columnCount());
    return kept;
}

// Only unused columns and basic sums may go, for then the rest of the inverse stays as it is.
void LinearProgram::keepVariables(const std::vector<int>& kept) {
    std::vector<int> renamed(variables_.size(), -1);
    std::vector<int> keptColumns;
    std::vector<int> keptRows;
    for (int i = 0; i < int(kept.size()); ++i) {
        renamed[kept[i]] = i;
        if (kept[i] < columnCount()) {
            keptColumns.push_back(kept[i]);
        } else {
            keptRows.push_back(kept[i] - columnCount());
        }
    }
    std::erase_if(basis_, [&](const Basic& basic) { return renamed[basic.variable] < 0; });
    for (Basic& basic : basis_) {
        basic.variable = renamed[basic.variable];
        if (keptRows.size() < rows_.size()) {
            keep(basic.inverse, keptRows);
        }
    }
    keep(rows_, keptRows);
    if (keptColumns.size() < costs_.size()) {
        for (Row& row : rows_) {
            std::ranges::transform(row.columns, row.columns.begin(),
                                   [&](int column) { return renamed[column]; });
            std::erase(row.columns, -1);
        }
    }
    keep(costs_, keptColumns);
    keep(variables_, kept);
}

bool LinearProgram::solve(double cutoff, const Deadline& deadline, int pivots) {
    std::vector<double> rates;
    Basic* leaving = chooseLeaving();
    for (; leaving && pivots > 0 && bound_ <= cutoff && !deadline.passed(); --pivots) {
        findRates(*leaving, rates);
        const double over = excess(*leaving);
        if (const std::optional<int> entering = chooseEntering(rates, over)) {
            const double step = variables_[*entering].reducedCost / rates[*entering];
            movePrices(rates, step);
            bound_ -= step * over;
            pivot(*leaving, *entering);
            if (bound_ > cutoff) {
                updateBound();
            }
        } else {
            // Nothing can bring it within its limits, so the bound can be raised at will. If it
            // does not rise, rounding errors have misled us.
            movePrices(rates, -(2 * (cutoff - bound_) + 1) / over);
            updateBound();
            if (bound_ <= cutoff) {
                restart();
            }
        }
        leaving = chooseLeaving();
    }
    updateBound();
    return !leaving && bound_ <= cutoff;
}

// Whatever the prices, a solution's cost is the sum of its variables times their reduced costs.
void LinearProgram::updateBound() {
    for (int column = 0; column < columnCount(); ++column) {
        variables_[column].reducedCost = costs_[column];
    }
    for (int row = 0; row < int(rows_.size()); ++row) {
        if (const double rowPrice = price(row); rowPrice != 0) {
            for (const int column : rows_[row].columns) {
                variables_[column].reducedCost -= rowPrice;
            }
        }
    }
    bound_ = 0;
    for (const Variable& variable : variables_) {
        bound_ +=
            variable.reducedCost * (variable.reducedCost > 0 ? variable.lower : variable.upper);
    }
}

// How far it is above its upper limit or, if negative, below its lower one.
double LinearProgram::excess(const Basic& basic) const {
    const Variable& variable = variables_[basic.variable];
    return variable.value - std::clamp<double>(variable.value, variable.lower, variable.upper);
}

// The steepest edge: the variable furthest outside its limits for the length of its row.
LinearProgram::Basic* LinearProgram::chooseLeaving() {
    Basic* leaving = nullptr;
    double steepest = 0;
    for (Basic& basic : basis_) {
        const double over = excess(basic);
        if (std::abs(over) > tolerance && over * over > steepest * basic.norm) {
            steepest = over * over / basic.norm;
            leaving = &basic;
        }
    }
    return leaving;
}

// How fast the leaving variable rises with each of the others.
void LinearProgram::findRates(const Basic& leaving, std::vector<double>& rates) const {
    rates.assign(variables_.size(), 0);
    for (int row = 0; row < int(rows_.size()); ++row) {
        if (const double entry = leaving.inverse[row]; std::abs(entry) > noise) {
            rates[sumOf(row)] = -entry;
            for (const int column : rows_[row].columns) {
                rates[column] += entry;
            }
        }
    }
}

// The variable that removes the excess most cheaply. Of those that all but tie it takes the
// fastest, since dividing by a small rate magnifies errors (Harris's rule).
std::optional<int> LinearProgram::chooseEntering(const std::vector<double>& rates,
                                                 double excess) const {
    const int wanted = excess > 0 ? -1 : 1;
    const auto speed = [&](int i) { return rates[i] * (variables_[i].freedom * wanted); };
    const auto cost = [&](int i) { return variables_[i].reducedCost * variables_[i].freedom; };

    std::vector<int> contenders;
    double limit = std::numeric_limits<double>::max();
    for (int i = 0; i < int(variables_.size()); ++i) {
        if (speed(i) > tolerance && cost(i) <= limit * speed(i)) {
            limit = std::min(limit, (std::max(cost(i), 0.0) + costTolerance_) / speed(i));
            contenders.push_back(i);
        }
    }
    std::optional<int> entering;
    for (const int i : contenders) {
        if (cost(i) / speed(i) <= limit && (!entering || speed(i) > speed(*entering))) {
            entering = i;
        }
    }
    return entering;
}

void LinearProgram::movePrices(const std::vector<double>& rates, double step) {
    for (std::size_t i = 0; i < variables_.size(); ++i) {
        variables_[i].reducedCost -= step * rates[i];
    }
}

// Moves the entering variable until the leaving one is on its limit, and swaps their roles.
void LinearProgram::pivot(Basic& leaving, int entering) {
    std::vector<int> rowsOfEntering;
    for (int row = 0; row < int(rows_.size()) && entering < columnCount(); ++row) {
        if (std::ranges::binary_search(rows_[row].columns, entering)) {
            rowsOfEntering.push_back(row);
        }
    }
    const auto rateOf = [&](const Basic& basic) {
        double rate = entering < columnCount() ? 0 : -basic.inverse[entering - columnCount()];
        for (const int row : rowsOfEntering) {
            rate += basic.inverse[row];
        }
        return rate;
    };

    const double over = excess(leaving);
    const double leavingRate = rateOf(leaving);
    const double move = -over / leavingRate;
    std::vector<int> nonzeros;
    for (int row = 0; row < int(rows_.size()); ++row) {
        double& entry = leaving.inverse[row];
        entry = std::abs(entry) > noise ? -entry / leavingRate : 0;
        if (entry != 0) {
            nonzeros.push_back(row);
        }
    }
    leaving.norm = squaredLength(leaving.inverse);

    for (Basic& basic : basis_) {
        const double rate = &basic == &leaving ? 0 : rateOf(basic);
        if (std::abs(rate) > noise) {
            variables_[basic.variable].value += rate * move;
            double overlap = 0;
            for (const int row : nonzeros) {
                overlap += basic.inverse[row] * leaving.inverse[row];
                basic.inverse[row] += rate * leaving.inverse[row];
            }
            basic.norm = std::max(basic.norm + rate * (2 * overlap + rate * leaving.norm), 1e-4);
        }
    }

    Variable& out = variables_[leaving.variable];
    out.value = over > 0 ? out.upper : out.lower;
    out.freedom = out.lower == out.upper ? 0 : over > 0 ? -1 : 1;
    out.basic = false;
    Variable& in = variables_[entering];
    in.value += move;
    in.reducedCost = 0;
    in.freedom = 0;
    in.basic = true;
    leaving.variable = entering;
}

} // namespace pathlight::route
