// Predict: the learner names the cell that the search expands next.
#pragma once

#include "core/search/run_view.h"

namespace pathlight {

struct Prediction {
    bool right = false; // the run's own choice, or one that ties with it
    Point answer;       // the run's own choice
    std::string reply;  // with the numbers of both cells
};

// Nothing unless the run rests between two steps, of which the next takes a cell from an open list.
// A stack has no ties, so there only the cell on top is right.
std::optional<Prediction> predict(const RunView& run, Point guess);

// What the map does not show, and one needs in order to name the cell after this step. Often empty.
std::string hintAfter(const RunView& run, std::int64_t step);

} // namespace pathlight
