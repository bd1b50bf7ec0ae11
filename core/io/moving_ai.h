// The .map files of the Moving AI benchmarks, which hold walls and, in weighted sets, letters
// whose costs they do not give.
#pragma once

#include "core/io/lines.h"
#include "core/io/project.h"

namespace pathlight {

// A draft: its kinds still need their costs.
Grid readMovingAi(Lines& lines, const ReadOptions& options);
void writeMovingAi(QIODevice& out, const Grid& grid);

} // namespace pathlight
