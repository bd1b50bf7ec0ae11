#include "core/route/local_search.h"

#include <algorithm>
#include <utility>

namespace pathlight::route {
namespace {

// Most changes are small, which is quick. A few are large, to get out of a rut.
constexpr int smallChange = 10;
constexpr int largeChange = 40;

std::vector<int> successors(const Cycle& cycle, int stopCount) {
    std::vector<int> next(stopCount, -1);
    int from = cycle.back();
    for (const int to : cycle) {
        next[from] = to;
        from = to;
    }
    return next;
}

} // namespace

LocalSearch::LocalSearch(const Problem& problem, Cycle seed)
    : problem_(problem), legs_(problem.legs), current_(std::move(seed)) {}

std::optional<Cycle> LocalSearch::next() {
    Cycle cycle = current_;
    const int movable = int(cycle.size()) - 1;
    // Reinsertion puts a short cycle back as it was, so that is sometimes only shuffled.
    if (currentCost_ < infiniteCost && random_.below(int(cycle.size())) == 0) {
        swapStretches(cycle);
        return legs_.cost(cycle) < infiniteCost ? std::optional(cycle) : std::nullopt;
    }
    if (begun_ && movable > 0) {
        const int most = random_.chance(0.1) ? largeChange : smallChange;
        const int count = random_.between(1, std::min(most, movable));
        if (random_.chance(0.3)) {
            swapStretches(cycle);
        }
        if (random_.chance(0.5)) {
            removeStretch(cycle, count);
        } else {
            removeNeighbours(cycle, count);
        }
    }
    const bool explore = std::exchange(begun_, true) && random_.chance(0.5);
    for (const Group& group : problem_.groups) {
        if (!refill(cycle, group, explore)) {
            return std::nullopt;
        }
    }
    if (legs_.cost(cycle) == infiniteCost) {
        return std::nullopt;
    }
    untangle(cycle);

    // Going on from a slightly worse cycle leads over ridges that pure descent cannot cross.
    const Cost cost = legs_.cost(cycle);
    const double meanLeg = double(cost) / double(cycle.size());
    if (double(cost - currentCost_) <= 0.5 * meanLeg * random_.fraction()) {
        current_ = cycle;
        currentCost_ = cost;
    }
    return cycle;
}

void LocalSearch::removeStretch(Cycle& cycle, int count) {
    const auto first = cycle.begin() + random_.between(1, int(cycle.size()) - count);
    cycle.erase(first, first + count);
}

void LocalSearch::removeNeighbours(Cycle& cycle, int count) {
    const int centre = cycle[random_.below(int(cycle.size()))];
    const auto distance = [&](int stop) { return std::pair(legs_.cost(centre, stop), stop); };
    Cycle others(cycle.begin() + 1, cycle.end());
    std::ranges::nth_element(others, others.begin() + count - 1, {}, distance);
    const auto radius = distance(others[count - 1]);
    std::erase_if(cycle,
                  [&](int stop) { return stop != problem_.root() && distance(stop) <= radius; });
}

// The "double bridge", a change that neither reinsertion nor reversal makes easily.
void LocalSearch::swapStretches(Cycle& cycle) {
    std::array<int, 3> cuts{};
    for (int& cut : cuts) {
        cut = random_.between(1, int(cycle.size()));
    }
    std::ranges::sort(cuts);
    std::rotate(cycle.begin() + cuts[0], cycle.begin() + cuts[1], cycle.begin() + cuts[2]);
}

// Inserts stops of the group up to its quota: in random order when all are needed, and otherwise
// the cheapest first. To explore is to begin with any one, which draws its neighbours in.
bool LocalSearch::refill(Cycle& cycle, const Group& group, bool explore) {
    const std::vector<int> next = successors(cycle, legs_.stopCount());
    std::vector<int> absent = group.stops;
    std::erase_if(absent, [&](int stop) { return next[stop] >= 0; });
    random_.shuffle(absent);

    while (int(group.stops.size() - absent.size()) < group.quota) {
        const bool anyOne = !group.isChoice() || std::exchange(explore, false);
        const std::size_t choices = anyOne ? 1 : absent.size();
        Legs::Insertion best;
        std::size_t chosen = 0;
        for (std::size_t i = 0; i < choices; ++i) {
            const Legs::Insertion insertion = legs_.cheapestInsertion(cycle, absent[i]);
            if (insertion.added < best.added) {
                best = insertion;
                chosen = i;
            }
        }
        if (best.added == infiniteCost) {
            return false;
        }
        cycle.insert(cycle.begin() + best.position, absent[chosen]);
        absent.erase(absent.begin() + int(chosen));
    }
    return true;
}

// 2-opt: reverses stretches while that pays. The old legs were untangled before, so it tries only
// stretches that begin or end at a new one.
void LocalSearch::untangle(Cycle& cycle) const {
    const int size = int(cycle.size());
    std::vector<int> tried = successors(current_, legs_.stopCount());
    cycle.push_back(cycle.front());

    // Costs differ by direction: turned[i] is what driving the first i legs backwards would add.
    std::vector<Cost> turned(size);
    const auto sumTurned = [&] {
        for (int i = 2; i < size; ++i) {
            turned[i] = turned[i - 1] + legs_.cost(cycle[i], cycle[i - 1]) -
                        legs_.cost(cycle[i - 1], cycle[i]);
        }
    };
    // From reversing the stops between leg a and the later leg b.
    const auto saving = [&](int a, int b) {
        return legs_.cost(cycle[a], cycle[a + 1]) + legs_.cost(cycle[b], cycle[b + 1]) -
               legs_.cost(cycle[a], cycle[b]) - legs_.cost(cycle[a + 1], cycle[b + 1]) -
               (turned[b] - turned[a + 1]);
    };

    sumTurned();
    for (int leg = 0; leg < size; ++leg) {
        if (tried[cycle[leg]] == cycle[leg + 1] || tried[cycle[leg + 1]] == cycle[leg]) {
            continue;
        }
        Cost most = 0;
        int partner = leg;
        for (int other = 0; other < size; ++other) {
            const Cost saved =
                other == leg ? 0 : saving(std::min(leg, other), std::max(leg, other));
            if (saved > most) {
                most = saved;
                partner = other;
            }
        }
        if (partner == leg) {
            tried[cycle[leg]] = cycle[leg + 1];
        } else {
            std::reverse(cycle.begin() + std::min(leg, partner) + 1,
                         cycle.begin() + std::max(leg, partner) + 1);
            sumTurned();
            leg = -1; // look again from the beginning
        }
    }
    cycle.pop_back();
}

} // namespace pathlight::route
