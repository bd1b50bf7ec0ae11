// A set of cycles, and a bound on their cost. The bound comes from an easier problem, a linear
// program in which any fraction of a leg may be driven.
#pragma once

#include "core/route/linear_program.h"
#include "core/route/rules.h"

namespace pathlight::route {

class Relaxation {
public:
    // All the problem's cycles. Here and below, those that cost more than `cutoff` may be dropped.
    Relaxation(const Problem& problem, double cutoff);

    // Finds the cheapest mixture, unless the bound passes `cutoff` or time runs out first.
    bool solve(double cutoff, const Deadline& deadline);
    // Adds rules that the mixture breaks, so that it must be solved again. False if none was found.
    bool tighten(double cutoff, const Deadline& deadline);
    // The mixture as a cycle, when it breaks no rule and has no fractions.
    [[nodiscard]] std::optional<Cycle> cycle() const;
    // Two sets that hold all these cycles but not the mixture. The first has the lower bound.
    [[nodiscard]] std::array<Relaxation, 2> split(double cutoff, const Deadline& deadline) const;

    [[nodiscard]] double bound() const { return program_.bound(); }
    // The bound would rise by this much for each further stop in the group's quota.
    [[nodiscard]] double priceOfStop(int group) const { return -program_.price(group); }
    [[nodiscard]] std::size_t bytes() const { return program_.bytes(); }
    // Those that the mixture drives at all.
    [[nodiscard]] std::vector<Arc> arcsDriven() const;

private:
    using Columns = std::vector<int>;

    [[nodiscard]] Mixture mixture() const;
    [[nodiscard]] Columns columnsOf(const std::vector<Arc>& arcs) const;
    [[nodiscard]] Columns countedBy(const Rule& rule) const;
    [[nodiscard]] double shareOf(const Columns& columns) const;
    [[nodiscard]] std::vector<Columns> openQuestions() const;

    const Problem* problem_;
    std::vector<Arc> arcs_; // one a column, ascending; from a stop to itself means skipping it
    LinearProgram program_;
};

} // namespace pathlight::route
