// The best route so far and the bounds on a better one, told to the recorder as they change.
#pragma once

#include "core/route/route_narrator.h"

#include <map>

namespace pathlight::route {

class BestSoFar {
public:
    BestSoFar(const Legs& legs, Recorder* recorder, double maxCost, Unit unit)
        : legs_(legs), recorder_(recorder), maxCost_(maxCost), unit_(unit) {}

    [[nodiscard]] Unit unit() const { return unit_; }
    // Begins with the root. Empty until there is one.
    [[nodiscard]] const Cycle& best() const { return best_; }
    // For planning anew, once more legs are measured. The bounds and the best measured route stay.
    void beginAgain() { best_.clear(); }
    // Null until a measured route has been recorded.
    [[nodiscard]] const Tour* shown() const { return bestTour_ ? &*bestTour_ : nullptr; }
    // The legs of the best measured route, or failing that of the best, in driving order.
    [[nodiscard]] std::vector<Leg> bestLegs() const;
    [[nodiscard]] std::optional<double> costBound() const { return costBound_; }
    [[nodiscard]] std::optional<int> stopsBound() const { return stopsBound_; }

    // A new best route. In the sentence, %1 is its summary. Only a measured one is told of.
    void improve(Cycle cycle, Cue cue = step::best,
                 std::string_view sentence = "This is the best route so far: %1.");
    // Each keeps the tighter bound.
    void boundCost(double cost);
    void boundStops(int stations);

    // These come by the thousand, and ever fewer of them are shown.
    void showCandidate(const Cycle& cycle);
    [[nodiscard]] bool wants(Cue cue);
    void showBound(Cue cue, double cost, int number, const std::vector<Arc>& arcs);

    // A route that the maximum rules out. In the sentence, %1 is its cost, set against that.
    void showTooDear(const Cycle& cycle, Cue cue, std::string_view sentence);
    // Adds the best route and the bounds to the note.
    void show(Note note);

private:
    [[nodiscard]] Shape shapeOf(Role role, const std::vector<Arc>& arcs) const;
    [[nodiscard]] Tour tourOf(Role role, const Cycle& cycle) const;

    const Legs& legs_;
    Recorder* recorder_;
    double maxCost_;
    Unit unit_;
    Cycle best_;
    Cycle surest_; // the best of which every leg is measured
    std::optional<Tour> bestTour_;
    std::optional<double> costBound_;
    std::optional<int> stopsBound_;
    std::map<Cue, std::uint64_t> counts_;
    std::vector<Cycle> candidatesShown_;
};

} // namespace pathlight::route
