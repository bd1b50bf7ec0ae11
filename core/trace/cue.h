#pragma once

#include <cstdint>

namespace pathlight {

// What a run has just done. It picks the sentence that explains a step and the pseudocode line.
enum class Cue : std::uint8_t {
    Start,
    Expand,
    Open,
    Improve,
    Ray,    // a jump scanned a line of cells
    Forced, // a wall forces a neighbour
    Bound,  // iterative deepening starts again with a higher bound
    Meet,   // two searches touch, more cheaply than before

    Flood,     // the costs from one stop are being measured
    Candidate, // a route is tried, and is no better than the best
    Best,      // a route beats the best so far
    Branch,    // a set of routes is bounded and split
    Cut,       // a set of routes is ruled out by its bound
    Score,     // the greedy method weighs the stations left
    Insert,    // it adds one to the route
    Skip,      // it leaves one out

    Found,
    NoPath,
};

} // namespace pathlight
