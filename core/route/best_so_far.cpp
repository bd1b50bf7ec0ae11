#include "core/route/best_so_far.h"

#include "core/query/words.h"

#include <algorithm>
#include <bit>

namespace pathlight::route {

std::vector<Leg> BestSoFar::bestLegs() const {
    std::vector<Leg> legs;
    for (const auto [from, to] : arcsOf(surest_.empty() ? best_ : surest_)) {
        legs.push_back(legs_.leg(from, to));
    }
    return legs;
}

void BestSoFar::improve(Cycle cycle, Cue cue, std::string_view sentence) {
    best_ = std::move(cycle);
    if (!legs_.isMeasured(best_) ||
        (best_.size() == surest_.size() && legs_.cost(best_) > legs_.cost(surest_))) {
        return;
    }
    surest_ = best_;
    if (recorder_) {
        bestTour_ = tourOf(Role::Best, best_);
        show({.cue = cue, .sentence = words::fill(sentence, {bestTour_->summary()})});
    }
}

void BestSoFar::boundCost(double cost) {
    costBound_ = std::max(costBound_.value_or(0), unit_.toCost(cost / straightCost));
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
    if (!recorder_ || cycle == best_ || std::ranges::count(candidatesShown_, cycle) > 0 ||
        legs_.cost(cycle) == infiniteCost || best_ != surest_ || !legs_.isMeasured(cycle) ||
        !wants(step::candidate)) {
        return;
    }
    candidatesShown_.push_back(cycle);
    const Tour tour = tourOf(Role::Trial, cycle);
    if (tour.stations > bestTour_.value().stations) {
        showTooDear(cycle, step::candidate,
                    "This route takes in one more station, but it costs %1.");
        return;
    }
    show({.cue = step::candidate,
          .sentence = words::fill("This route has %1, which does not beat the best so far: %2.",
                                  {tour.summary(), bestTour_->summary()}),
          .shapes = {tour.legs}});
}

void BestSoFar::showBound(Cue cue, double cost, int number, const std::vector<Arc>& arcs) {
    const char* sentence =
        cue == step::branch
            ? "The routes of set %1 cost at least %2, so one could still win: the set is split in two."
        : cue == step::cut
            ? "No route of set %1 costs less than %2, so none can win: the whole set is dropped."
            : "These cheap legs need not form a route, but show that none of those in question "
              "costs less than %2.";
    show({.cue = cue,
          .phase = Phase::Refine,
          .sentence = words::fill(
              sentence, {words::count(number), words::amount(unit_.toCost(cost / straightCost))}),
          .shapes = {shapeOf(cue == step::cut ? Role::Dropped : Role::Trial, arcs)}});
}

void BestSoFar::showTooDear(const Cycle& cycle, Cue cue, std::string_view sentence) {
    if (recorder_) {
        const Tour tour = tourOf(Role::Dropped, cycle);
        show({.cue = cue,
              .sentence = words::fill(sentence, {aboveMaximum(tour.cost, maxCost_)}),
              .shapes = {tour.legs}});
    }
}

void BestSoFar::show(Note note) {
    if (!recorder_ || best_ != surest_) { // it would speak of a route that is not on show
        return;
    }
    if (stopsBound_) {
        note.caption.figures = {"at most " + words::count(*stopsBound_) + " possible"};
    } else if (costBound_) {
        note.caption.figures = {"bound " + words::amount(*costBound_)};
    }
    tell(*recorder_, std::move(note), shown(), costBound_);
}

Shape BestSoFar::shapeOf(Role role, const std::vector<Arc>& arcs) const {
    Shape shape{role, {}};
    for (const auto [from, to] : arcs) {
        if (legs_.isMeasured(from, to)) {
            addLeg(shape, legs_.leg(from, to), toReal(legs_.cost(from, to), unit_));
        }
    }
    return shape;
}

Tour BestSoFar::tourOf(Role role, const Cycle& cycle) const {
    const auto isStation = [&](int stop) { return legs_.stop(stop).isStation; };
    return {shapeOf(role, arcsOf(cycle)), toReal(legs_.cost(cycle), unit_),
            int(std::ranges::count_if(cycle, isStation))};
}

} // namespace pathlight::route
