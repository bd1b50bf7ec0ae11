// What there is to say and to draw about one moment of a run.
#pragma once

#include "core/trace/shape.h"

#include <memory>

namespace pathlight {

// Names what has just been done, and so the line of pseudocode to light. An algorithm may add its
// own.
using Cue = std::string_view;

namespace cue {
constexpr Cue start = "start";
constexpr Cue expand = "expand";
constexpr Cue open = "open";
constexpr Cue improve = "improve";
constexpr Cue reopen = "reopen";
constexpr Cue found = "found";
constexpr Cue noPath = "no path";
} // namespace cue

enum class Phase : std::uint8_t {
    Prepare,
    Search,
    Refine,
    Walk,
    Show, // the result is in hand, and these steps present it
};

enum class Mood : std::uint8_t { Neutral, Good, Poor, Bad };

// The line under a map.
struct Caption {
    std::string verdict; // a few words, which claim no more than is known
    std::vector<std::string> figures = {};
    Mood mood = Mood::Neutral;
};

// The cost of each cell in row order, of which those up to `reach` are shown.
struct CostField {
    std::shared_ptr<const std::vector<float>> costs;
    float reach = 0;
};

// Each note stands alone, so showing a moment needs none but the latest.
struct Note {
    Cue cue = cue::start;
    Phase phase = Phase::Search;
    std::string sentence = {}; // what happened, and why
    Caption caption = {};
    std::vector<Shape> shapes = {};
    CostField field = {};
};

} // namespace pathlight
