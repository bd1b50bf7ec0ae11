#pragma once

#include "core/search/run_view.h"

#include <map>

namespace pathlight::test {

// A recorded run, and what its solver really did, in whole numbers that never went through a trace.
struct Witnessed {
    using Id = std::pair<Side, Point>;

    struct Node {
        CellState state;
        std::optional<Point> parent;
        Cost g;
        int version; // changes whenever the node is put on the open list
    };

    // What one line of pseudocode did, and how everything stood after it.
    struct Deed {
        Event::Kind kind; // Open, Improve, Reopen or Expand
        Id id;
        Cost key; // of an expansion
        std::map<Id, Node> nodes;
    };

    struct Step {
        std::vector<Deed> deeds; // the first is the expansion, if it has one
        std::map<Id, Node> nodes;

        // Not so at step 0, or at one that is only told.
        [[nodiscard]] bool expands() const {
            return !deeds.empty() && deeds[0].kind == Event::Expand;
        }
    };

    Run::Output output;
    std::vector<Step> steps;
};

Witnessed witness(const Map& map, const Options& options);

} // namespace pathlight::test
