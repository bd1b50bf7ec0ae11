#pragma once

#include "core/search/solver.h"
#include "tests/support/reference.h"

namespace pathlight::test {

// Adds a row of test data, with the columns `name` and `bidirectional`, for each way to search from
// a start to an end.
void addEverySearch();
// The same for those that take cells from an open list.
void addEveryOpenList();

// Whether the algorithm refuses this map or this move rule.
bool refuses(const Grid& grid, const Options& options);
// Changes them so that it does not: the open cells all get the heaviest weight.
void suit(Grid& grid, Options& options);

// Any of the settings that the algorithm takes.
Options randomOptions(Random& random, const Algorithm& algorithm, bool bidirectional);

// Consistent, only admissible, or neither.
std::string randomFormula(Random& random);

} // namespace pathlight::test
