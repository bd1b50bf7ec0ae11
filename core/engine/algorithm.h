// What an algorithm is given, and how it describes itself to the catalog.
#pragma once

#include "core/query/deadline.h"
#include "core/query/settings.h"
#include "core/trace/narrator.h"

#include <algorithm>

namespace pathlight {

class Estimate;
class Recorder;
class Terrain;
class Workspace;

struct Job {
    const Terrain& terrain; // with a wall wherever the agent does not fit
    Workspace& workspace;
    const Markers& markers;   // checked, in row order, without repeats: see `checkQuery`
    const Options& options;   // settled: see `settled` in catalog.h
    const Estimate& toEnds;   // zero for an algorithm that takes no heuristic
    const Estimate& toStarts; // zero unless it searches both ways
    const Deadline& deadline;
    Recorder* recorder;           // null when nobody watches
    const Audit* audit = nullptr; // of a heuristic of the user's own
};

enum class Promise : std::uint8_t { SomePath, FewestSteps, LeastCost, AnyAngle, MostStops };

// For a search that is simple enough to work through on paper.
struct ByHand {
    // A worksheet's rules. Where the tie rule applies, it follows the first.
    const char* taking;
    const char* adding = "An open cell that is reached at a strictly lower g takes the new g and "
                         "parent, and counts as newly added. Never add an expanded cell again.";
    bool countsSteps = false; // its g is a number of steps, whatever they cost

    // A student's program can be checked if it may take any open cell with the lowest key.
    Cost (*key)(Cost g, Cost h) = nullptr;
    std::optional<Ties> ties = {}; // its own rule, if it takes none
};

// What an algorithm cannot do without. The solver refuses any other query.
struct Needs {
    bool evenGround = false; // all the open cells weigh the same
    std::optional<Moves> moves = {};
    const char* otherwise = ""; // the algorithm to use then
};

struct Algorithm {
    std::string name;                          // on the command line
    const char* title;                         // in the window
    const char* summary;                       // one sentence
    Promise promise;                           // kept as long as the heuristic never overestimates
    std::vector<const Setting*> settings = {}; // beyond those that every algorithm takes
    Needs needs = {};
    bool isExact = false; // no path at any angle is shorter than its own
    bool visitsStations = false;
    bool walks = false;         // a move at a time, through the markers' changes
    bool isSlow = false;        // it begins again so often that a comparison must ration its time
    bool alwaysReopens = false; // so an admissible heuristic need not be consistent
    double timeLimit = noTimeLimit;
    std::optional<ByHand> byHand = {};
    // The solver adds the time. For a point-to-point search it adds `optimal` too, and the cost
    // unless that is given or the path is any-angle.
    Result (*run)(const Job&);
    // For settled options.
    std::unique_ptr<Narrator> (*narrator)(const Options&);
    std::vector<const Setting*> declines = {}; // of those that every other algorithm takes

    [[nodiscard]] bool takes(const Setting& setting) const {
        return setting.universal ? std::ranges::find(declines, &setting) == declines.end()
                                 : std::ranges::find(settings, &setting) != settings.end();
    }
};

} // namespace pathlight
