// A number for each cell, to lay over the map.
#pragma once

#include "core/engine/terrain.h"
#include "core/search/catalog.h"

namespace pathlight {

enum class Overlay : std::uint8_t {
    None,
    Contours,     // the least cost from a start
    Heuristic,    // h
    Overestimate, // by how much h exceeds the least cost to an end, where it does
};
constexpr Names<Overlay, 4> overlayNames{"overlay",
                                         {"none", "contours", "heuristic", "overestimate"}};

struct Field {
    Overlay overlay = Overlay::None;
    std::vector<float> values; // in row order; infinite where there is none
    float highest = 0;
};

// For the agent of the options, and the ends that its search aims at. Nothing after a stop.
std::optional<Field> measureField(Overlay overlay, const Terrain& whole, const Markers& given,
                                  const Options& options, const std::stop_token& stop = {});

} // namespace pathlight
