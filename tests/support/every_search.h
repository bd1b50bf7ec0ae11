#pragma once

#include "core/search/solver.h"
#include "tests/support/reference.h"

namespace pathlight::test {

// Adds a row of test data, with the columns `name` and `bidirectional`, for each way to search from
// a start to an end.
void addEverySearch();

// Any of the settings that the algorithm takes.
Options randomOptions(Random& random, const Algorithm& algorithm, bool bidirectional);

// Consistent, only admissible, or neither.
std::string randomFormula(Random& random);

} // namespace pathlight::test
