// A result in plain words, and as an exit code.
#pragma once

#include "app/command.h"
#include "core/map/map.h"
#include "core/query/options.h"
#include "core/query/result.h"

namespace pathlight {

// The verdict, the figures and the path, one to a line.
QString report(const Options& options, const Result& result, const Map& map);

// A cost above or below the least, with its sign.
QString gapText(std::optional<double> gap);

Exit exitFor(Status status);

} // namespace pathlight
