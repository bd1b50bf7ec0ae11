#include "core/route/best_so_far.h"

#include "core/trace/recorder.h"

#include <algorithm>
#include <bit>

namespace pathlight::route {

void BestSoFar::improve(Cycle cycle, Note note) {
    best_ = std::move(cycle);
    if (!recorder_) {
        return;
    }
    const std::vector<Leg> legs = bestLegs();
    Tour tour{.stops = {legs.front().from}, .cost = toReal(legs_.cost(best_))};
    for (const Leg& leg : legs) {
        tour.stops.push_back(leg.to);
    }
    tour.stations =
        int(std::ranges::count_if(best_, [&](int stop) { return legs_.stop(stop).isStation; }));
    note.cost = tour.cost;
    bestTour_ = std::make_shared<const Tour>(std::move(tour));
    show(std::move(note), best_);
}

void BestSoFar::boundCost(double cost) {
    costBound_ = std::max(costBound_.value_or(0), cost / straightCost);
}

void BestSoFar::boundStops(int stations) {
    stopsBound_ = std::min(stopsBound_.value_or(stations), stations);
}

// The first few of a kind, then as many again each time that their number doubles.
bool BestSoFar::wants(Cue cue) {
    constexpr std::uint64_t few = 32;
    const std::uint64_t count = ++counts_[cue];
    return recorder_ && (count < few || count % (std::bit_floor(count) / few) == 0);
}

void BestSoFar::showCandidate(const Cycle& cycle) {
    // With few stops the same cycles come up again and again.
    if (recorder_ && cycle != best_ && std::ranges::count(candidatesShown_, cycle) == 0 &&
        wants(Cue::Candidate)) {
        candidatesShown_.push_back(cycle);
        show({.cue = Cue::Candidate, .cost = toReal(legs_.cost(cycle))}, cycle);
    }
}

void BestSoFar::showBound(Cue cue, double cost, int number, const std::vector<Arc>& arcs) {
    Note note{.cue = cue, .cost = cost / straightCost, .number = number};
    for (const auto [from, to] : arcs) {
        note.links.emplace_back(legs_.leg(from, to).from, legs_.leg(from, to).to);
    }
    show(std::move(note));
}

void BestSoFar::show(Note note, const Cycle& cycle) {
    if (!recorder_) {
        return;
    }
    for (const Leg& leg : legsOf(cycle)) {
        note.links.emplace_back(leg.from, leg.to);
    }
    note.best = bestTour_;
    note.costBound = costBound_;
    note.stopsBound = stopsBound_;
    recorder_->scene(std::move(note));
}

std::vector<Leg> BestSoFar::legsOf(Cycle cycle) const {
    // Starts are the lowest stops.
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    std::vector<Leg> legs;
    legs.reserve(cycle.size());
    for (std::size_t i = 0; i < cycle.size(); ++i) {
        legs.push_back(legs_.leg(cycle[i], cycle[(i + 1) % cycle.size()]));
    }
    return legs;
}

} // namespace pathlight::route
