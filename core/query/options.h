#pragma once

#include "core/map/moves.h"

#include <optional>

namespace pathlight {

enum class Heuristic : std::uint8_t {
    Auto,
    Manhattan,
    Euclidean,
    Octile,
    Chebyshev,
    Zero,
    Landmarks
};
constexpr Names<Heuristic, 7> heuristicNames{
    "heuristic", {"auto", "manhattan", "euclidean", "octile", "chebyshev", "zero", "landmarks"}};

// Which of the open cells with the lowest key is taken first.
enum class Ties : std::uint8_t { Newest, Oldest, LowestH };
constexpr Names<Ties, 3> tiesNames{"tie rule", {"newest", "oldest", "lowest-h"}};

constexpr double maxHeuristicWeight = 1e6;

// An algorithm and its settings, of which it reads only those that it takes. A new field goes at
// the end, and is declared in settings.h.
struct Options {
    std::string algorithm = "astar";
    Moves moves = Moves::Diagonal;
    Heuristic heuristic = Heuristic::Auto;
    double heuristicWeight = 1;
    Ties ties = Ties::Newest;
    bool bidirectional = false;
    double maxCost = 100;
    std::optional<double> timeLimit; // in seconds; without one, the algorithm's own applies
    bool reopen = false;
    int landmarks = 8;

    friend bool operator==(const Options&, const Options&) = default;
};

} // namespace pathlight
