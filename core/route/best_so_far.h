// The best route so far and the bounds on a better one, told to the recorder as they change.
#pragma once

#include "core/route/legs.h"
#include "core/trace/note.h"

#include <map>

namespace pathlight::route {

class BestSoFar {
public:
    BestSoFar(const Legs& legs, Recorder* recorder) : legs_(legs), recorder_(recorder) {}

    // Begins with the root. Empty until there is one.
    [[nodiscard]] const Cycle& best() const { return best_; }
    // The best route's legs in driving order, from its start.
    [[nodiscard]] std::vector<Leg> bestLegs() const { return legsOf(best_); }
    [[nodiscard]] std::optional<double> costBound() const { return costBound_; }
    [[nodiscard]] std::optional<int> stopsBound() const { return stopsBound_; }

    // A new best route, which the note explains.
    void improve(Cycle cycle, Note note = {.cue = Cue::Best});
    // Each keeps the tighter bound.
    void boundCost(double cost);
    void boundStops(int stations);

    // These come by the thousand, and ever fewer of them are shown.
    void showCandidate(const Cycle& cycle);
    [[nodiscard]] bool wants(Cue cue);
    void showBound(Cue cue, double cost, int number, const std::vector<Arc>& arcs);

    // Adds the best route and the bounds to the note.
    void show(Note note, const Cycle& cycle = {});

private:
    [[nodiscard]] std::vector<Leg> legsOf(Cycle cycle) const;

    const Legs& legs_;
    Recorder* recorder_;
    Cycle best_;
    std::shared_ptr<const Tour> bestTour_;
    std::optional<double> costBound_;
    std::optional<int> stopsBound_;
    std::map<Cue, std::uint64_t> counts_;
    std::vector<Cycle> candidatesShown_;
};

} // namespace pathlight::route
