// The heuristic that a search's options ask for, on one map.
#pragma once

#include "core/engine/heuristic.h"
#include "core/engine/terrain.h"
#include "core/map/map.h"
#include "core/trace/side.h"

namespace pathlight {

class Recorder;

// `used` is `asked`, settled. Nothing if the deadline passes while its tables are being made.
std::optional<Estimate> estimateFor(const Terrain& terrain, const Markers& markers,
                                    const Options& asked, const Options& used, Side side,
                                    const Deadline& deadline, Recorder* recorder = nullptr);

// Whether `auto` can be more than the plain distance: no cell weighs 1, unless a marker is on it.
bool isAutoScaled(const Terrain& terrain, const Markers& markers);

} // namespace pathlight
