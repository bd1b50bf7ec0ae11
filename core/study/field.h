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
    Gap,          // by how much h falls short of that cost; below 0 where it exceeds it
    Landmarks,    // the number, from 1, of the landmark that gives h, where one beats the distance
};
constexpr Names<Overlay, 6> overlayNames{
    "overlay", {"none", "contours", "heuristic", "overestimate", "gap", "landmarks"}};

struct Field {
    Overlay overlay = Overlay::None;
    std::vector<float> values; // in row order; infinite where there is none
    float highest = 0;
    float lowest = 0;
    float dearest = 0; // of the least costs to an end: a scale for gaps that all heuristics share
    std::vector<Point> landmarks = {}; // that the values stand for

    [[nodiscard]] bool hasContours() const { return overlay <= Overlay::Heuristic; }
};

// For the agent of the options, and the ends that its search aims at. Nothing after a stop.
std::optional<Field> measureField(Overlay overlay, const Terrain& whole, const Markers& given,
                                  const Options& options, const std::stop_token& stop = {});

} // namespace pathlight
