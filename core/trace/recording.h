#pragma once

#include "core/trace/trace.h"

#include <stop_token>

namespace pathlight {

struct Recording {
    std::shared_ptr<const Trace> trace;
    Result result;
};

// Solves on this thread, and keeps the steps. It is defined beside Solver.
Recording record(const Map& map, const Options& options, std::stop_token stop = {},
                 std::shared_ptr<TraceBudget> budget = std::make_shared<TraceBudget>());

} // namespace pathlight
