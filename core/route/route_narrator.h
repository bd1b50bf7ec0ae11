// How the route algorithms tell what they do. Each step is a note that the planner writes itself.
#pragma once

#include "core/engine/algorithm.h"
#include "core/route/legs.h"

namespace pathlight::route {

namespace step {
constexpr Cue flood = "flood";         // the costs from one stop are being measured
constexpr Cue candidate = "candidate"; // a route is tried, and is no better than the best
constexpr Cue best = "best";           // a route beats the best so far
constexpr Cue bound = "bound";         // the bound on a set of routes rises
constexpr Cue branch = "branch";       // a set of routes is split
constexpr Cue cut = "cut";             // a set of routes is ruled out by its bound
} // namespace step

// A route as straight lines between its stops.
struct Tour {
    Shape legs{Role::Best, {}};
    double cost = 0;
    int stations = 0;

    // "3 stations for 41.5"
    [[nodiscard]] std::string summary() const;
};

// Unless it goes nowhere.
void addLeg(Shape& shape, Leg leg, double cost);

// Records a step, with the best route so far, if any, under the note's own shapes.
void tell(Recorder& recorder, Note note, const Tour* best, std::optional<double> costBound = {});

// Records the steps in which the rover drives the finished route.
void showDrive(Recorder& recorder, const Terrain& terrain, const Options& used,
               const Result& result, bool onFuel);

// "35.32, above the maximum of 35.31", with more decimals where two would hide the difference.
std::string aboveMaximum(double cost, double maxCost);

// For settled options.
std::unique_ptr<Narrator> routeNarrator(const Options& options, bool onFuel,
                                        std::vector<PseudocodeLine> pseudocode);

} // namespace pathlight::route
