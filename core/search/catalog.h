// Every algorithm. The window, the command line and the contract tests all read this list.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

const std::vector<Algorithm>& catalog();

// Throws InputError, listing the names, when there is none of that name.
const Algorithm& findAlgorithm(std::string_view name);

// `astar`, or `visit-all` when there are stations.
std::string defaultAlgorithm(const Markers& markers);

// `dstar-lite`.
std::string defaultWalker();

// Whether the algorithm takes this setting, and the other options leave it any effect.
bool applies(const Setting& setting, const Options& options);

// The options as a run uses them: `Auto` becomes a heuristic unless the user has their own, an
// algorithm that takes none has `Zero` unless it walks, the time limit is set, and whatever else
// does not apply is at its default. Throws InputError for a number out of range, or a mistake in a
// formula.
Options settled(const Options& options);

// Why the algorithm cannot search this map with these options, and what can. Empty if it can.
std::string whyRefused(const Algorithm& algorithm, const Options& options, const Terrain& terrain);

// Whether a path found with these options is sure to cost the least, on a map with weights or
// without. For a route: whether a run that finishes is sure to give the best one. A heuristic
// of the user's own promises nothing without its audit on that map.
bool promisesLeastCost(const Options& options, bool weighted, const Audit* audit = nullptr);

// How a run with these options describes itself.
std::shared_ptr<const Narrator> narratorFor(const Options& options);

// A few words on a result that claim no more than the run has proven, such as "shortest".
const char* claimOf(const Options& options, const Result& result);
// What its path is made of: "steps" or "segments".
const char* piecesOfPath(const Options& options);

// What these options promise, or the lack of a promise, as a sentence.
const char* promiseSentence(const Options& options);

// The algorithm, and whichever of its options are worth telling: "A* · Octile × 2 · no diagonals".
std::string optionsTitle(const Options& options);

struct AlgorithmGroup {
    const char* title;
    const char* promise; // what all of them keep
    std::vector<const Algorithm*> algorithms = {};
};

// Every algorithm once, by what it promises.
std::vector<AlgorithmGroup> algorithmGroups();

// Algorithms that teach something side by side.
std::vector<std::vector<const Algorithm*>> pairings();

// The search that finds the least cost along the grid, for the same agent under the same rules.
Options yardstickFor(const Options& options);

// Throws InputError, which begins with `what`, for an agent with a size, the nearest cell or
// smoothing.
void demandPlainAgent(const Options& options, std::string_view what);

// The problem of `options`, for another algorithm with its usual settings.
Options sameProblem(const Options& options, const Algorithm& algorithm);

// What to show beside `active`: the same problem, for an algorithm that no pane runs yet.
Options nextPane(std::span<const Options> panes, const Options& active);

} // namespace pathlight
