#pragma once

#include "core/map/names.h"
#include "core/map/point.h"
#include "core/query/audit.h"
#include "core/query/preparation.h"

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace pathlight {

// From the best to the worst. `Nearest` has a path, which stops short of every end. `Stopped` is a
// run that met its time limit, or was told to stop, before it had any answer.
enum class Status : std::uint8_t { Found, Nearest, NoPath, Stopped };
constexpr Names<Status, 4> statusNames{"status", {"found", "nearest", "no-path", "stopped"}};

class FlowField;

// The way from one of several starts.
struct PathFrom {
    Point start;
    std::optional<double> cost; // nothing if it is cut off
    std::vector<Point> path;
};

// What a walk gives beside its path, which is that of its last trial.
struct Walked {
    std::int64_t replans = 0;          // the plans after the first
    std::vector<std::uint8_t> weights; // that each cell of the path had when it was entered
    std::vector<double> trials;        // what each cost
    bool changed = false;              // some change to the map took place
    std::int64_t wallsSkipped = 0;     // they would have fallen on the walker or a marker
    std::int64_t changesLeft = 0;      // they were due after its last move
    // With full knowledge of the map as the walk left it. Empty if that has no path.
    std::optional<double> leastCost;
    std::vector<Point> shortest;
};

struct Result {
    Status status = Status::NoPath;
    std::vector<Point> path; // every cell; for an any-angle path, the turning points
    double cost = 0;         // the true cost of `path`
    bool optimal = false;    // guaranteed or proven, never merely likely
    bool cutShort = false;   // the time limit or a stop ended the run

    std::int64_t expanded = 0;
    std::int64_t scanned = 0; // cells that jumps passed over
    std::int64_t largestOpen = 0;
    double seconds = 0; // without the making of tables, which `preparation` has

    // Routes only.
    std::vector<Point> stations;      // those visited, in order
    std::vector<std::size_t> legEnds; // where in `path` each leg ends; the last leg ends with it
    std::vector<Point> unreachable;   // stations that no route can include
    std::optional<double> costBound;  // without a proof: no tour costs less than this
    std::optional<int> stopsBound;    // without a proof: no route visits more stations than this
    std::optional<double> costNeeded; // what the end costs, when that is above the maximum

    // With a heuristic of the user's own, unless the run was stopped before it had been judged.
    std::shared_ptr<const Audit> audit;

    // Only for a path that may turn at the corners of walls: where each point of `path` really is.
    // There `path` holds an open cell that touches the corner.
    std::vector<Spot> exactPath;

    // The line to draw, measure or follow, whichever kind of path this is.
    [[nodiscard]] std::vector<Spot> line() const {
        return exactPath.empty() ? std::vector<Spot>(path.begin(), path.end()) : exactPath;
    }

    std::shared_ptr<const Result> unsmoothed; // what the search found, if that was then smoothed
    std::optional<Point> missedEnd;           // that to which a `Nearest` path comes nearest

    std::vector<PathFrom> paths;        // a flow field's, one for each start
    std::shared_ptr<const Walked> walk; // null for any other run
    Preparation preparation;
    std::string_view fallback; // the lighter method that ran, as the tables would be too large
    std::shared_ptr<const FlowField> field; // see flow_field.h

    [[nodiscard]] bool found() const { return status == Status::Found; }
    [[nodiscard]] std::size_t steps() const { return path.empty() ? 0 : path.size() - 1; }
    [[nodiscard]] const Result& searched() const { return unsmoothed ? *unsmoothed : *this; }
    // How far the path stops from the end that it missed, in a straight line.
    [[nodiscard]] double shortfall() const {
        const Point gap = missedEnd ? *missedEnd - path.back() : Point();
        return std::sqrt(gap.x * gap.x + gap.y * gap.y);
    }
};

} // namespace pathlight
