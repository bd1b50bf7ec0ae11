// What the searches that use a map's corners share.
#pragma once

#include "core/engine/graph_narrator.h"
#include "core/prepare/corner_landmarks.h"

namespace pathlight {

constexpr Needs cornerNeeds{.evenGround = true, .moves = Moves::Diagonal, .otherwise = "jps"};

// Records the steps that show the corners and their links.
void tellCorners(const Job& job, const CornerGraph& corners);
// The corners and their links as a background, each only if they are few.
std::vector<Shape> backdropOf(const CornerGraph& corners);

// For the step that draws these links from the markers to the corners.
std::string joinSentence(const Shape& joins);

// Joins the markers to the corners, and runs A*. Any landmarks raise the estimate.
Result searchCorners(const Job& job, const CornerGraph& corners, const Estimate& estimate,
                     const CornerLandmarks* landmarks = nullptr);

namespace cue {
constexpr Cue corners = "corners";
constexpr Cue links = "links";
constexpr Cue join = "join";
} // namespace cue

class CornerNarrator : public GraphNarrator {
public:
    explicit CornerNarrator(const Options& options);

    [[nodiscard]] Shape trail(const Playhead& playhead, NodeId node, Side side) const override;
};

} // namespace pathlight
