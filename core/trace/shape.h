// What a run draws over its cells. It names a role, and the painter decides how that looks.
// Roles are listed from the bottom up.
#pragma once

#include "core/trace/node.h"

#include <span>
#include <vector>

namespace pathlight {

enum class Role : std::uint8_t {
    // States of nodes. A shape has them for nodes that are no cells.
    Open,
    Expanded,
    // An outline, filled. In a legend, Flood stands for a note's field of costs.
    Region,
    Flood,
    // Only in a legend: the cells that a Journey has veiled, and those that it has touched.
    Fog,
    Touched,
    Arrow, // in a legend only: each expanded cell points to its parent
    Node,  // a dot at each spot, for the nodes of a graph

    // Straight lines, one for each two spots. They need not be ways that can be walked.
    Ray,     // was scanned
    Link,    // joins two nodes
    Join,    // joins a start or an end to a graph
    Best,    // belongs to the best order so far; amounts: the cost of each
    Trial,   // is being considered; amounts: the same
    Dropped, // has been ruled out; amounts: the same

    // One line through all the spots, which can be walked.
    Trail,      // by way of the parents, to the node in hand
    Unsmoothed, // a path or a leg as the search found it
    Gap,        // from where a path stops to the end that it misses, which nobody walks
    OldPlan,    // a walker's, before its latest
    Plan,       // what is left of the latest
    Shortest,   // for comparison
    Branch,     // of another start's path, up to where it joins one that is drawn
    Path,
    Leg, // one of a route's

    // A sign at each spot.
    Current,
    Turn,    // a path may have to turn to here
    Refused, // was looked at, and not opened
    Reopened,
    Hub, // of one side; the two sides' can lie at one spot
    Meeting,
    Landmark,
    Nearest,     // to an end that is out of reach
    Score,       // amounts: its number; the label names that
    Visited,     // a station; amounts: its place in the order
    Skipped,     // a station
    Unreachable, // a station
    Agent,       // at the first spot, heading for the second
    Gauge,       // amounts: what is left, and what there was
};

struct Shape {
    Role role;
    std::vector<Spot> spots;
    int series = 0;     // tells apart the sides of a search, or the legs of a route
    bool faint = false; // it is from an earlier step, or was not chosen
    std::vector<float> amounts = {};
    std::string label = {};
};

// "(3,4)"
std::string nameOf(Spot spot);

// The ends of a path, and the points where it turns.
std::vector<Spot> bendsOf(std::span<const Point> path);

// An agent that has come this share of the length of a line with two spots or more.
Shape agentAlong(std::span<const Spot> line, double share);

} // namespace pathlight
