// A user's formula or function, on one map.
#pragma once

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/map/map.h"
#include "core/query/audit.h"

namespace pathlight {

// A higher h counts as this. It is above the cost of any path, and leaves room to add g.
constexpr double highestH = 1e12;

// It is worked out at once for every open cell, so it throws InputError for a value that is
// negative or no number wherever the search might go. Nothing if the deadline passes first.
std::optional<Estimate> ownEstimate(const Terrain& terrain, const Options& used,
                                    std::span<const Point> targets, const Deadline& deadline);

// `toStarts` is read only for a search both ways. Null if the deadline passes first.
std::shared_ptr<const Audit> auditOf(const Terrain& terrain, const Markers& markers,
                                     const Options& used, const Estimate& toEnds,
                                     const Estimate& toStarts, const Deadline& deadline);

} // namespace pathlight
