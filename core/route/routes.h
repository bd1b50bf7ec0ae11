// The catalog's rows for the algorithms that visit stations.
#pragma once

#include "core/engine/algorithm.h"

namespace pathlight {

Algorithm visitAll();
Algorithm roundTrip();
Algorithm mostStops();
Algorithm greedyStops();

} // namespace pathlight
