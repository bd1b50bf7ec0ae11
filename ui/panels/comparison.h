// What the table of all algorithms runs.
#pragma once

#include "core/study/bench.h"
#include "core/study/compare.h"

namespace pathlight {

struct Comparison {
    // Between the map's markers, over random queries, or by what is prepared against what it saves.
    enum class Mode : std::uint8_t { Markers, Queries, Payoff };

    struct Listener {
        std::function<void(const CompareRow&)> onCompared; // between the markers
        std::function<void(const BenchRow&)> onBenched;    // in the other modes
        std::function<void(const Refusal&)> onRefusal;
        std::function<void(int percent)> onProgress;
    };

    Map map;
    std::vector<Options> runs;
    int queries = 0; // none for the map's own markers
    Mode mode = Mode::Markers;

    friend bool operator==(const Comparison&, const Comparison&) = default;
};

// Every algorithm that applies, each with the options of `base`.
Comparison comparisonOf(Comparison::Mode mode, const Map& map, const Options& base, int queries);
// It takes long, so it is for a worker, and the listener must be safe to call from any thread.
void carryOut(const Comparison& comparison, const std::stop_token& stop,
              const Comparison::Listener& listener);

} // namespace pathlight
