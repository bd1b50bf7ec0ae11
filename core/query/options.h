#pragma once

#include "core/map/moves.h"

#include <functional>
#include <memory>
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

// A heuristic of the user's own: the estimated cost from a cell to one end. Copies share the
// function, and only they are equal.
class HeuristicFunction {
public:
    HeuristicFunction() = default;
    template <class Function>
        requires(!std::is_same_v<Function, HeuristicFunction> &&
                 std::is_invocable_r_v<double, const Function&, Point, Point>)
    HeuristicFunction(Function function)
        : function_(std::make_shared<std::function<double(Point, Point)>>(std::move(function))) {}

    double operator()(Point cell, Point end) const { return (*function_)(cell, end); }
    explicit operator bool() const { return function_ != nullptr; }
    friend bool operator==(const HeuristicFunction&, const HeuristicFunction&) = default;

private:
    std::shared_ptr<const std::function<double(Point, Point)>> function_;
};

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
    // Either takes the place of `heuristic`, and the function that of the formula. No file, flag or
    // control can hold a function, so it has no setting.
    std::string formula = {};
    HeuristicFunction function = {};
    double radius = 0; // of a round agent, in cells
    int size = 1;      // the side of a square one
    bool nearest = false;
    bool smooth = false;
    std::optional<int> sight = {}; // without one, a walker knows the whole map
    int trials = 1;
    int cluster = 16;

    [[nodiscard]] bool hasOwnHeuristic() const { return !formula.empty() || bool(function); }

    friend bool operator==(const Options&, const Options&) = default;
};

} // namespace pathlight
