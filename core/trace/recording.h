#pragma once

#include "core/search/solver.h"
#include "core/trace/recorder.h"
#include "core/trace/trace.h"

namespace pathlight {

struct Recording {
    std::shared_ptr<const Trace> trace;
    Result result;
};

// Solves on this thread, and keeps the steps.
inline Recording record(const Map& map, const Options& options, std::stop_token stop = {},
                        std::shared_ptr<TraceBudget> budget = std::make_shared<TraceBudget>()) {
    Solver solver(map.grid);
    const auto trace =
        std::make_shared<Trace>(solver.terrain(), map.markers, options, std::move(budget));
    Recorder recorder(*trace);
    return {trace, solver.solve(map.markers, options, std::move(stop), &recorder)};
}

} // namespace pathlight
