// An exercise's numbers as a student gets them on paper.
#pragma once

#include "core/study/exercise.h"

namespace pathlight {

// √2 to so many decimals.
std::string rootOfTwo(int decimals);

// The formula of settled options, without their weight. Empty if the algorithm has no h.
std::string formulaOnPaper(const Options& options);
// The same, scaled as a distance is on a map with costs below 1.
std::string formulaOnPaper(const Exercise& exercise);

// Fills in the exercise's texts, and its decimals. Rounding the true values would not do: 0.414 and
// 0.828 would make 1.243. So √2 and h are rounded first, and every sum is then exact.
void workOnPaper(Exercise& exercise);

} // namespace pathlight
