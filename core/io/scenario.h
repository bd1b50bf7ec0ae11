// The .scen files of the Moving AI benchmarks: queries with their least costs.
#pragma once

#include "core/study/bench.h"

#include <QString>

namespace pathlight {

// Given the map, it also refuses a scenario that was made for a map of another size.
std::vector<Query> readScenario(const QString& path, const Grid* map = nullptr);

} // namespace pathlight
