// The .scen files of the Moving AI benchmarks, which list queries with their least costs, and those
// of the Grid-Based Path Planning Competition, which also change the map between them.
#pragma once

#include "core/study/scenario.h"

#include <QString>

namespace pathlight {

// Given the map, it also refuses a scenario that was made for a map of another size.
std::vector<Query> readScenario(const QString& path, const Grid* map = nullptr);

bool isChangingScenario(const QString& path);
// With the file of patches that it names.
Scenario readChangingScenario(const QString& path);

} // namespace pathlight
