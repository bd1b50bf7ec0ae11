#include "core/route/relaxation.h"

#include "core/map/random.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pathlight::route {
namespace {

// A split is chosen by trying a few briefly, which makes the tree many times smaller.
constexpr std::size_t splitsTried = 12;
constexpr int pivotsPerTry = 20;

} // namespace

Relaxation::Relaxation(const Problem& problem, double cutoff) : problem_(&problem) {
    const Legs& legs = problem.legs;
    const int root = problem.root();
    std::map<int, const Group*> groupOf;
    for (const Group& group : problem.groups) {
        for (const int stop : group.stops) {
            groupOf[stop] = &group;
        }
    }
    const auto leastWith = [&](int from, int to) {
        return (from == root ? 0 : legs.cost(root, from)) + legs.cost(from, to) +
               (to == root ? 0 : legs.cost(to, root));
    };

    // Grids are full of ties, among which the simplex can wander. Random discounts break them, and
    // take less than a quarter of a unit off any cycle.
    Random random(1);
    const double discount = 0.25 / problem.cycleLength();
    std::vector<double> costs;
    std::vector<Columns> leaving(legs.stopCount());
    std::vector<Columns> entering(legs.stopCount());
    for (const auto& [from, group] : groupOf) {
        for (const auto& [to, otherGroup] : groupOf) {
            const bool possible = from == to ? group->isChoice()
                                             : legs.joins(from, to) &&
                                                   double(leastWith(from, to)) <= cutoff &&
                                                   (group != otherGroup || group->quota > 1);
            if (possible) {
                leaving[from].push_back(int(arcs_.size()));
                entering[to].push_back(int(arcs_.size()));
                arcs_.push_back({from, to});
                costs.push_back(
                    from == to ? 0 : double(legs.cost(from, to)) - discount * random.fraction());
            }
        }
    }

    program_ = LinearProgram(std::move(costs));
    for (const Group& group : problem.groups) {
        std::vector<Arc> skips;
        skips.reserve(group.stops.size());
        for (const int stop : group.stops) {
            skips.push_back({stop, stop});
        }
        const int skipped = int(group.stops.size()) - group.quota;
        program_.addRow({columnsOf(skips), skipped, skipped});
    }
    for (const auto& [stop, group] : groupOf) {
        program_.addRow({std::move(leaving[stop]), 1, 1});
        program_.addRow({std::move(entering[stop]), 1, 1});
    }
}

bool Relaxation::solve(double cutoff, const Deadline& deadline) {
    return program_.solve(cutoff, deadline);
}

bool Relaxation::tighten(double cutoff, const Deadline& deadline) {
    program_.dropSlackRows();
    std::vector<Arc> arcsLeft;
    for (const int column : program_.dropDearColumns(cutoff)) {
        arcsLeft.push_back(arcs_[column]);
    }
    arcs_ = std::move(arcsLeft);

    bool tightened = false;
    for (const CuttingPlane& plane : violatedPlanes(*problem_, fractionalTour(), deadline)) {
        if (deadline.passed()) {
            break;
        }
        Columns columns = countedBy(plane);
        if (shareOf(columns) > plane.most + shareTolerance) {
            program_.addRow({std::move(columns), 0, plane.most});
            tightened = true;
        }
    }
    return tightened;
}

std::optional<Cycle> Relaxation::cycle() const {
    std::vector<int> next(problem_->legs.stopCount());
    for (int column = 0; column < int(arcs_.size()); ++column) {
        if (isFraction(program_.value(column))) {
            return std::nullopt;
        }
        if (program_.value(column) > 0.5) {
            next[arcs_[column].from] = arcs_[column].to;
        }
    }
    Cycle cycle{problem_->root()};
    while (int(cycle.size()) < problem_->cycleLength()) {
        cycle.push_back(next[cycle.back()]);
    }
    return cycle;
}

std::array<Relaxation, 2> Relaxation::split(double cutoff, const Deadline& deadline) const {
    std::vector<Columns> questions = openQuestions();
    std::ranges::stable_sort(
        questions, {}, [&](const Columns& question) { return std::abs(shareOf(question) - 0.5); });
    questions.resize(std::min(questions.size(), splitsTried));

    std::optional<std::array<Relaxation, 2>> best;
    double bestScore = 0;
    for (const Columns& question : questions) {
        std::array<Relaxation, 2> halves{*this, *this};
        halves[0].program_.addRow({question, 0, 0});
        halves[1].program_.addRow({question, 1, 1});
        double score = 1;
        for (Relaxation& half : halves) {
            half.program_.solve(cutoff, deadline, pivotsPerTry);
            score *= std::max(half.bound() - bound(), 1.0);
        }
        if (halves[1].bound() < halves[0].bound()) {
            std::swap(halves[0], halves[1]);
        }
        if (halves[1].bound() > cutoff || deadline.passed()) {
            return halves;
        }
        if (score > bestScore) {
            bestScore = score;
            best = std::move(halves);
        }
    }
    return std::move(*best);
}

// Sets of columns whose sum is 0 or 1 in a cycle, and a fraction in the fractional tour. Whether a
// stop is visited matters more than whether two are neighbours, and that more than which comes
// first.
std::vector<Relaxation::Columns> Relaxation::openQuestions() const {
    std::vector<Columns> visits;
    std::vector<Columns> links;
    std::vector<Columns> directions;
    for (int column = 0; column < int(arcs_.size()); ++column) {
        if (isFraction(program_.value(column))) {
            (arcs_[column].from == arcs_[column].to ? visits : directions).push_back({column});
        }
    }
    // A cycle of two stops drives one link twice.
    if (problem_->cycleLength() > 2) {
        for (const Link& link : fractionalTour().links) {
            if (isFraction(link.share)) {
                links.push_back(columnsOf({{link.a, link.b}, {link.b, link.a}}));
            }
        }
    }
    return !visits.empty() ? visits : !links.empty() ? links : directions;
}

std::vector<Arc> Relaxation::arcsDriven() const {
    std::vector<Arc> driven;
    for (int column = 0; column < int(arcs_.size()); ++column) {
        if (program_.value(column) > shareTolerance && arcs_[column].from != arcs_[column].to) {
            driven.push_back(arcs_[column]);
        }
    }
    return driven;
}

FractionalTour Relaxation::fractionalTour() const {
    FractionalTour tour{.visits = std::vector<double>(problem_->legs.stopCount())};
    std::map<Arc, double> shares;
    for (int column = 0; column < int(arcs_.size()); ++column) {
        const auto [from, to] = arcs_[column];
        if (const double share = program_.value(column); share > shareTolerance && from != to) {
            shares[{std::min(from, to), std::max(from, to)}] += share;
            tour.visits[to] += share;
        }
    }
    for (const auto& [arc, share] : shares) {
        tour.links.push_back({arc.from, arc.to, share});
    }
    return tour;
}

// Of those arcs that are still in the program.
Relaxation::Columns Relaxation::columnsOf(const std::vector<Arc>& arcs) const {
    Columns columns;
    for (const Arc arc : arcs) {
        const auto found = std::lower_bound(arcs_.begin(), arcs_.end(), arc);
        if (found != arcs_.end() && *found == arc) {
            columns.push_back(int(found - arcs_.begin()));
        }
    }
    std::ranges::sort(columns);
    return columns;
}

Relaxation::Columns Relaxation::countedBy(const CuttingPlane& plane) const {
    std::vector<Arc> teeth;
    for (const Link& tooth : plane.teeth) {
        teeth.insert(teeth.end(), {{tooth.a, tooth.b}, {tooth.b, tooth.a}});
    }
    Columns columns = columnsOf(teeth);
    const int toothColumns = int(columns.size());

    std::vector<bool> inside(problem_->legs.stopCount());
    for (const int stop : plane.stops) {
        inside[stop] = true;
    }
    for (const int stop : plane.stops) {
        const bool exempt = std::ranges::binary_search(plane.exempt, stop);
        for (auto arc = std::lower_bound(arcs_.begin(), arcs_.end(), Arc{stop, 0});
             arc != arcs_.end() && arc->from == stop; ++arc) {
            if (arc->to == stop ? !exempt : bool(inside[arc->to])) {
                columns.push_back(int(arc - arcs_.begin()));
            }
        }
    }
    std::inplace_merge(columns.begin(), columns.begin() + toothColumns, columns.end());
    return columns;
}

double Relaxation::shareOf(const Columns& columns) const {
    double share = 0;
    for (const int column : columns) {
        share += program_.value(column);
    }
    return share;
}

} // namespace pathlight::route
