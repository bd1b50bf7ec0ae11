// A set of cycles, and a bound on their cost. The bound comes from an easier problem, a linear
// program in which any fraction of a leg may be driven.
#pragma once

#include "core/route/cutting_planes.h"
#include "core/route/linear_program.h"

namespace pathlight::route {

class Relaxation {
public:
    // All the problem's cycles. Here and below, those that cost more than `cutoff` may be dropped.
    Relaxation(const Problem& problem, double cutoff);

    // Finds the cheapest fractional tour, unless the bound passes `cutoff` or time runs out first.
    bool solve(double cutoff, const Deadline& deadline);
    // Adds planes that the fractional tour violates, so that it must be solved again. False if none
    // was found.
    bool tighten(double cutoff, const Deadline& deadline);
    // The fractional tour as a cycle, when it violates no plane and has no fractions.
    [[nodiscard]] std::optional<Cycle> cycle() const;
    // Two sets that hold all these cycles but not the fractional tour. The first has the lower
    // bound.
    [[nodiscard]] std::array<Relaxation, 2> split(double cutoff, const Deadline& deadline) const;

    [[nodiscard]] double bound() const { return program_.bound(); }
    // The bound would rise by this much for each further stop in the group's quota.
    [[nodiscard]] double priceOfStop(int group) const { return -program_.price(group); }
    [[nodiscard]] std::size_t bytes() const { return program_.bytes(); }
    // Those that the fractional tour drives at all.
    [[nodiscard]] std::vector<Arc> arcsDriven() const;

private:
    using Columns = std::vector<int>;

    [[nodiscard]] FractionalTour fractionalTour() const;
    [[nodiscard]] Columns columnsOf(const std::vector<Arc>& arcs) const;
    [[nodiscard]] Columns countedBy(const CuttingPlane& plane) const;
    [[nodiscard]] double shareOf(const Columns& columns) const;
    [[nodiscard]] std::vector<Columns> openQuestions() const;

    const Problem* problem_;
    std::vector<Arc> arcs_; // one a column, ascending; from a stop to itself means skipping it
    LinearProgram program_;
};

} // namespace pathlight::route
