// Checks and times an algorithm over many queries on one map.
#pragma once

#include "core/study/expectation.h"
#include "core/study/scenario.h"

#include <functional>

namespace pathlight {

// A query whose answer was not what the algorithm promises.
struct Miss {
    Query query;
    bool blocked = false; // an endpoint is on a wall or off the map, so it never ran
    Status status = Status::NoPath;
    double cost = 0; // of the path that was found
    std::size_t steps = 0;
    Expectation expected = {};
};

// What was found, and what should have been.
std::string describe(const Miss& miss, const Options& options);

// How a method stands against plain A*.
enum class Payoff : std::uint8_t { Baseline, Pays, Never };
constexpr Names<Payoff, 3> payoffNames{"payoff", {"baseline", "pays", "never"}};

struct BenchRow {
    Options options;
    std::size_t queries = 0;
    std::vector<Miss> wrong; // in the order of the queries
    // The cost above the least, over the queries that have a path. Any-angle paths can be below it.
    std::optional<double> meanGap = {};
    std::optional<double> meanAnyAngleGap = {}; // see CompareRow

    // For one query that ran. A bench that only checks costs leaves the times at 0.
    double meanExpanded = 0;
    double meanMicros = 0;
    double medianMicros = 0;
    double p99Micros = 0;
    double prepareMicros = 0; // once a map: making the solver and the algorithm's tables

    std::size_t updates = 0; // how often the map had changed before a query
    double updateMicros = 0; // the mean, with mending or remaking the algorithm's tables

    std::optional<double> gapShare = {}; // all the gaps, over all the least costs
    std::size_t prepareBytes = 0;        // the most that a query's tables held
    std::string_view fallback = {};      // see Result

    // See `addPayoffs` in choice.h.
    std::optional<Payoff> payoff = {};
    std::int64_t paysAfter = 0; // queries, for one that pays
};

struct BenchSettings {
    bool costsOnly = false; // times nothing, and so may use every core
    std::stop_token stop;
    // Called after each query, from any thread but never from two at once.
    std::function<void(std::size_t done, std::size_t total)> onProgress;
};

// Seeded pairs of open cells with their least costs by Dijkstra's search, found on every core.
// Empty after a stop. Throws InputError when the map has no open cell.
std::vector<Query> randomQueries(const Grid& grid, Moves moves, std::size_t count,
                                 std::uint64_t seed, const BenchSettings& settings = {});

// At most `count` of the queries, evenly spread, because scenarios are sorted by length.
std::vector<Query> sampled(const std::vector<Query>& queries, std::size_t count);

// Judges the answers by `promiseOf(options)`. Empty after a stop. Throws InputError for bad
// options.
std::optional<BenchRow> bench(const Scenario& scenario, const Options& options,
                              const BenchSettings& settings = {});
inline std::optional<BenchRow> bench(const Grid& grid, const std::vector<Query>& queries,
                                     const Options& options, const BenchSettings& settings = {}) {
    return bench({grid, queries}, options, settings);
}

} // namespace pathlight
