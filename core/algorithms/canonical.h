#pragma once

#include "core/algorithms/astar.h"

namespace pathlight {

class Recorder;

// Marks a cell that has forced neighbours in these directions, if in any.
void markForced(Recorder& recorder, Cell cell, Directions directions);

// Tells of forced neighbours too.
class CanonicalNarrator : public SearchNarrator {
public:
    static constexpr Cue forcedCue = "forced";
    static constexpr unsigned forcedMark = 0;

    // These lines stand in the place of "for each neighbour".
    CanonicalNarrator(const Options& options, const std::vector<PseudocodeLine>& lines);

protected:
    [[nodiscard]] Note tellMark(const Playhead& playhead, Event mark) const override;
    void addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const override;
};

} // namespace pathlight
