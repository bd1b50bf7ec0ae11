#include "ui/panels/comparison.h"

#include "core/map/changes.h"
#include "core/query/body.h"
#include "core/query/deadline.h"
#include "core/query/settings.h"
#include "core/study/choice.h"

#include <utility>

namespace pathlight {
namespace {

using Mode = Comparison::Mode;

void compareAll(const Comparison& comparison, const std::stop_token& stop,
                const Comparison::Listener& listener) {
    std::size_t done = 0;
    const auto onRow = [&](const CompareRow& row) {
        listener.onCompared(row);
        listener.onProgress(int(100 * ++done / comparison.runs.size()));
    };
    compare(comparison.map, comparison.runs,
            {.slowLimit = 1, .stop = stop, .onRow = onRow, .onRefusal = listener.onRefusal});
}

void benchAll(const Comparison& comparison, const std::stop_token& stop,
              const Comparison::Listener& listener) {
    const std::size_t stages = comparison.runs.size() + 1; // finding the least costs is the first
    std::size_t stage = 0;
    int percent = 0;
    const BenchSettings settings{
        .stop = stop, .onProgress = [&](std::size_t done, std::size_t total) {
            const int now = int(100 * (stage * total + done) / (stages * total));
            if (std::exchange(percent, now) != now) {
                listener.onProgress(now);
            }
        }};
    const Options& rules = comparison.runs.front();
    const std::optional<Grid> ground =
        Body(rules).groundOf(comparison.map.grid, Deadline(noTimeLimit, stop));
    if (!ground) {
        return;
    }
    const std::vector<Query> queries =
        randomQueries(*ground, rules.moves, comparison.queries, 1, settings);
    for (const Options& options : comparison.runs) {
        if (stop.stop_requested()) {
            return;
        }
        ++stage;
        try {
            if (const auto row = bench(comparison.map.grid, queries, options, settings)) {
                listener.onBenched(*row);
            }
        } catch (const Refusal& refusal) {
            listener.onRefusal(refusal);
        }
    }
}

} // namespace

Comparison comparisonOf(Mode mode, const Map& map, const Options& base, int queries) {
    Comparison comparison{map, {}, mode == Mode::Markers ? 0 : queries, mode};
    if (mode != Mode::Markers) {
        comparison.map = afterChanges(std::move(comparison.map));
        comparison.map.markers = {};
    }
    if (mode == Mode::Payoff) {
        Options search = base;
        search.algorithm = defaultAlgorithm({}); // walkers have another job
        comparison.runs = shortlist(contenders({}, search));
        return comparison;
    }
    for (Options options : contenders(comparison.map.markers, base)) {
        // Iterative deepening would need hours for many queries on any but a small map.
        if (mode == Mode::Markers || !isSlow(options) || map.grid.cellCount() <= 2500) {
            comparison.runs.push_back(options);
        }
        if (findAlgorithm(options.algorithm).takes(setting::bidirectional)) {
            options.bidirectional = true;
            comparison.runs.push_back(options);
        }
    }
    comparison.runs = withBaselines(std::move(comparison.runs));
    return comparison;
}

void carryOut(const Comparison& comparison, const std::stop_token& stop,
              const Comparison::Listener& listener) {
    comparison.mode == Mode::Markers ? compareAll(comparison, stop, listener)
                                     : benchAll(comparison, stop, listener);
}

} // namespace pathlight
