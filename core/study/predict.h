// Predict: the learner names the cell that the search expands next.
#pragma once

#include "core/trace/playhead.h"

namespace pathlight {

struct Prediction {
    struct Candidate {
        Point point;
        CellState state = CellState::Unseen; // a wall is unseen
        // Zero for an unseen cell. The key is what the open list is sorted by, if it is sorted.
        Cost g = 0;
        Cost h = 0;
        Cost key = 0;
    };

    bool right = false;        // the run's own choice, or one that ties with it
    Side side = Side::Forward; // whose turn it is
    Candidate guess;
    Candidate answer; // the run's own choice
};

// Whether the playhead rests between two steps, of which the next is an expansion.
bool canPredict(const Playhead& playhead);

// Nothing unless `canPredict`. A stack has no ties, so there only the cell on top is right.
std::optional<Prediction> predict(const Playhead& playhead, Point guess);

} // namespace pathlight
