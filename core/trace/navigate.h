// Ways through a trace other than one expansion at a time.
#pragma once

#include "core/trace/playhead.h"

namespace pathlight {

// To the next or the previous event that has a line of pseudocode.
void moveByLine(Playhead& playhead, bool forward);

// To the last step of the next or the previous layer: a series of expansions with one key, or an
// iteration of iterative deepening.
void moveByLayer(Playhead& playhead, bool forward);

struct Moment {
    Cue cue; // Open, Improve or Expand
    Side side;
    std::int64_t step;
};

// What happens to a cell in all that has been published, up to `limit` moments.
std::vector<Moment> history(const Trace& trace, Point point, std::size_t limit);

// The step at which a cell is next expanded after this step, or failing that, first was.
std::optional<std::int64_t> expansionOf(const Trace& trace, Point point, std::int64_t after);

} // namespace pathlight
