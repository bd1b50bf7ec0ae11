#pragma once

#include "core/query/body.h"

namespace pathlight {

class RunView;

// Where the agents of the runs on show can stand. A run's worker finds that for the whole map, and
// this follows the small changes since, so that a margin neither flickers nor holds up a frame.
class Margins {
public:
    // For the map as it is drawn. Null if the agent fits everywhere, or its ground is not known
    // yet.
    const Grid* groundOf(const RunView& run, const Grid& grid);

private:
    struct Known {
        Body body;
        Grid grid;
        Grid ground;
    };

    std::vector<Known> known_;
};

} // namespace pathlight
