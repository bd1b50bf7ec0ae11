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

// Whether `auto` can differ from the plain distance: the lightest cells do not cost 1, or only
// markers stand on those that do.
bool isAutoScaled(const Terrain& terrain, const Markers& markers);

} // namespace pathlight
