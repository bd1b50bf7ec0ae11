// Minimises the cost of some columns, each taken between 0 and 1 times, under rows that each hold
// the sum of some columns between two limits.
//
// The method is the dual simplex. It keeps a price for each row; any prices give a lower bound, and
// each pivot raises it. So it can be stopped early, and it carries on when a row is added.
#pragma once

#include "core/query/deadline.h"

#include <optional>
#include <vector>

namespace pathlight::route {

class LinearProgram {
public:
    struct Row {
        std::vector<int> columns; // ascending
        int lower = 0;
        int upper = 0;
    };

    LinearProgram() = default;
    explicit LinearProgram(std::vector<double> costs);

    void addRow(Row row);
    // Removes the inequalities that do not hold the solution back. Equations keep their order.
    void dropSlackRows();
    // Removes the unused columns that would lift the bound above `cutoff`. Returns the old numbers
    // of those that stay.
    std::vector<int> dropDearColumns(double cutoff);

    // True at the optimum. It gives up once the bound is above `cutoff`, as it will be if there is
    // no solution, and when it is out of pivots or time.
    bool solve(double cutoff, const Deadline& deadline,
               int pivots = std::numeric_limits<int>::max());

    // No solution costs less. It is worked out afresh from the prices, so the rounding errors that
    // pivots pile up can weaken it but not falsify it.
    [[nodiscard]] double bound() const { return bound_; }
    [[nodiscard]] double value(int column) const { return variables_[column].value; }
    // The bound moves by this much for each unit by which the row's limits rise.
    [[nodiscard]] double price(int row) const { return variables_[sumOf(row)].reducedCost; }
    // Roughly: the inverse is most of it.
    [[nodiscard]] std::size_t bytes() const { return 8 * rows_.size() * rows_.size(); }

private:
    // A column, or the sum of a row. One outside the basis rests at a limit.
    struct Variable {
        double value = 0;
        double reducedCost = 0; // what raising it by 1 adds to the cost
        int lower = 0;
        int upper = 1;
        int freedom = 1; // the way it can move from its limit: 1, -1, or 0 when fixed or basic
        bool basic = false;
    };

    // A variable that follows from those outside the basis.
    struct Basic {
        int variable = 0;
        std::vector<double> inverse; // its row of the inverse of the basis
        double norm = 1;             // the squared length of that row
    };

    [[nodiscard]] int columnCount() const { return int(costs_.size()); }
    [[nodiscard]] int sumOf(int row) const { return columnCount() + row; }
    [[nodiscard]] double excess(const Basic& basic) const;

    void restart();
    void keepVariables(const std::vector<int>& kept);
    void updateBound();
    [[nodiscard]] Basic* chooseLeaving();
    void findRates(const Basic& leaving, std::vector<double>& rates) const;
    [[nodiscard]] std::optional<int> chooseEntering(const std::vector<double>& rates,
                                                    double excess) const;
    void movePrices(const std::vector<double>& rates, double step);
    void pivot(Basic& leaving, int entering);

    std::vector<double> costs_;
    std::vector<Row> rows_;
    std::vector<Variable> variables_; // the columns, then the rows' sums
    std::vector<Basic> basis_;
    double costTolerance_ = 0;
    double bound_ = 0;
};

} // namespace pathlight::route
