#include "core/route/cycle_search.h"

#include <algorithm>
#include <numeric>

namespace pathlight::route {
namespace {

// How much local search comes before branch and bound, and how much goes on beside it.
constexpr int attemptsPerStop = 20;
constexpr int attemptsPerSplit = 100;

constexpr std::size_t openSetMemory = std::size_t{64} << 20;

std::vector<int> stopsOf(const Problem& problem) {
    std::vector<int> stops;
    for (const Group& group : problem.groups) {
        stops.insert(stops.end(), group.stops.begin(), group.stops.end());
    }
    return stops;
}

// A cycle costs as much as the root's leg to itself, plus a detour for each leg that leaves
// another stop. With straight moves and no weights, each detour is an even number of steps.
Cost grainOf(const Problem& problem) {
    const Legs& legs = problem.legs;
    const int root = problem.root();
    const std::vector<int> stops = stopsOf(problem);
    Cost grain = 0;
    for (const int from : stops) {
        for (const int to : stops) {
            if (from != root && legs.joins(from, to) && grain != 1) {
                const Cost detour =
                    legs.cost(root, from) + legs.cost(from, to) - legs.cost(root, to);
                grain = std::gcd(grain, detour);
            }
        }
    }
    return std::max<Cost>(grain, 1);
}

} // namespace

CycleSearch::CycleSearch(Problem problem, Goal goal, Cost limit, BestSoFar& soFar,
                         const Deadline& deadline)
    : problem_(std::move(problem)), goal_(goal), limit_(limit), soFar_(soFar), deadline_(deadline),
      localSearch_(problem_, soFar.best().empty() ? Cycle{problem_.root()} : soFar.best()) {}

void CycleSearch::improve() {
    tryCycles(attemptsPerStop * int(stopsOf(problem_).size()));
}

bool CycleSearch::prove() {
    if (deadline_.passed()) {
        return false;
    }
    grain_ = grainOf(problem_);
    open_.emplace_back(problem_, cutoff());
    while (!open_.empty() && !satisfied()) {
        Relaxation set = takeSet();
        ++setsTaken_;
        if (!findBound(set)) {
            return false;
        }
        if (set.bound() > cutoff()) {
            show(step::cut, set, setsTaken_);
        } else if (const std::optional<Cycle> cycle = set.cycle()) {
            offer(*cycle); // no other in the set costs less
        } else {
            show(step::branch, set, setsTaken_);
            auto [likelier, other] = set.split(cutoff(), deadline_);
            open_.push_back(std::move(other));
            open_.push_back(std::move(likelier));
            tryCycles(attemptsPerSplit);
        }
    }
    return true;
}

// The one with the lowest bound, so that the bound on them all rises. When they fill their memory
// it is the newest instead, which leads down to cuts and frees some.
Relaxation CycleSearch::takeSet() {
    const std::size_t bytes = open_.size() * open_.back().bytes();
    const auto chosen = bytes < openSetMemory
                            ? std::ranges::min_element(open_, {}, &Relaxation::bound)
                            : open_.end() - 1;
    Relaxation set = std::move(*chosen);
    open_.erase(chosen);
    return set;
}

// A set whose bound is above this holds no cycle within the limit.
double CycleSearch::cutoff() const {
    const Cost direct = problem_.legs.cost(problem_.root(), problem_.root());
    const Cost dearestWanted = limit_ - ((limit_ - direct) % grain_ + grain_) % grain_;
    return double(dearestWanted) * (1 + 1e-13) + 0.25; // room for rounding errors
}

void CycleSearch::tryCycles(int attempts) {
    do {
        if (const std::optional<Cycle> cycle = localSearch_.next()) {
            offer(*cycle);
        }
    } while (--attempts > 0 && !satisfied() && !deadline_.passed());
}

void CycleSearch::offer(const Cycle& cycle) {
    const Cost cost = problem_.legs.cost(cycle);
    if (cost <= limit_) {
        limit_ = cost - 1;
        found_ = true;
        soFar_.improve(cycle);
    } else {
        soFar_.showCandidate(cycle);
    }
}

// Tightens the set's bound as far as cutting planes can. False when time ran out first.
bool CycleSearch::findBound(Relaxation& set) {
    for (int round = 1;; ++round) {
        const bool solved = set.solve(cutoff(), deadline_);
        reportBound(set);
        if (!solved) {
            return set.bound() > cutoff();
        }
        if (!set.tighten(cutoff(), deadline_)) {
            return !deadline_.passed();
        }
        if (setsTaken_ == 1) {
            show(step::bound, set, round);
        }
    }
}

void CycleSearch::reportBound(const Relaxation& set) {
    if (goal_ == Goal::Cheapest) {
        double least = std::min(set.bound(), double(limit_ + 1));
        for (const Relaxation& other : open_) {
            least = std::min(least, other.bound());
        }
        soFar_.boundCost(least);
    } else if (setsTaken_ == 1) {
        // Each further stop lifts the bound by its price, and only so many fit under the cutoff.
        const int last = int(problem_.groups.size()) - 1;
        const double room = cutoff() - set.bound();
        const double price = set.priceOfStop(last);
        if (room >= 0 && room < price * maxMarkers) {
            soFar_.boundStops(problem_.groups[last].quota + int(room / price));
        }
    }
}

void CycleSearch::show(Cue cue, const Relaxation& set, int number) {
    if (soFar_.wants(cue)) {
        // Once a set is ruled out, how far its bound overshoots means nothing.
        const double least = std::clamp(set.bound(), 0.0, double(limit_ + 1));
        soFar_.showBound(cue, least, number, set.arcsDriven());
    }
}

} // namespace pathlight::route
