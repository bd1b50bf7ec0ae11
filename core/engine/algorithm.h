// What an algorithm is given, and how it describes itself to the catalog.
#pragma once

#include "core/map/map.h"
#include "core/query/deadline.h"
#include "core/query/result.h"
#include "core/query/settings.h"
#include "core/trace/cue.h"

namespace pathlight {

class Recorder;
class Terrain;
class Workspace;

struct Job {
    const Terrain& terrain;
    Workspace& workspace;
    const Markers& markers; // checked, in row order, without repeats: see `checkQuery`
    const Options& options; // settled: see `settled` in catalog.h
    const Deadline& deadline;
    Recorder* recorder; // null when nobody watches
};

enum class Promise : std::uint8_t { SomePath, FewestSteps, LeastCost, AnyAngle, MostStops };

// The order in which open cells are taken.
enum class Order : std::uint8_t { LowestF, LowestG, LowestH, Queue, Stack, Deepening, Route };

struct PseudocodeLine {
    const char* text;
    std::vector<Cue> cues = {}; // what lights this line
};

struct Algorithm {
    std::string name;    // on the command line
    const char* title;   // in the window
    const char* summary; // one sentence
    Promise promise;     // kept as long as the heuristic never overestimates
    Order order;
    std::vector<const Setting*> settings = {}; // beyond those that every algorithm takes
    bool visitsStations = false;
    bool countsSteps = false; // its g is a number of steps, whatever they cost
    double timeLimit = noTimeLimit;
    std::vector<PseudocodeLine> pseudocode;
    // The solver adds the time. For a point-to-point search it adds `optimal` too, and the cost
    // unless the path is any-angle.
    Result (*run)(const Job&);

    [[nodiscard]] bool takes(const Setting& setting) const {
        return setting.universal || std::ranges::find(settings, &setting) != settings.end();
    }
};

} // namespace pathlight
