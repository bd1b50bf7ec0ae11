#include "core/study/bench.h"

#include "core/engine/parallel.h"
#include "core/map/random.h"
#include "core/query/words.h"
#include "core/search/solver.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <thread>

namespace pathlight {
namespace {

constexpr double microsPerSecond = 1e6;

struct Outcome {
    bool blocked = true;
    Status status = Status::NoPath;
    double cost = 0;
    std::int64_t expanded = 0;
    double micros = 0;
    std::size_t steps = 0;
    std::size_t tableBytes = 0;
    std::string_view fallback = {};
};

bool canRun(const Grid& grid, const Query& query) {
    return grid.isOpen(query.start) && grid.isOpen(query.end);
}

// An algorithm is judged and timed by its own search, whichever thread had the queries before.
Solver measuring(Solver solver) {
    solver.alwaysSearch();
    return solver;
}

Outcome answer(Solver& solver, const Query& query, const Options& options,
               const std::stop_token& stop) {
    const Markers markers{.starts = {query.start}, .ends = {query.end}};
    const Deadline clock;
    const Result result = solver.solve(markers, options, stop);
    const double micros = clock.elapsed() * microsPerSecond;
    // To say rightly what an end beyond the maximum would cost is a right answer too.
    return {.blocked = false,
            .status = result.costNeeded ? Status::Found : result.status,
            .cost = result.costNeeded.value_or(result.cost),
            .expanded = result.expanded,
            .micros = micros,
            .steps = result.steps(),
            .tableBytes = result.preparation.bytes,
            .fallback = result.fallback};
}

// Each thread holds a node for every cell, so a huge map gets fewer threads.
unsigned threadsFor(const Grid& grid) {
    const auto room = unsigned(maxCells / std::int64_t(grid.cellCount()));
    return std::max(1U, std::min(std::thread::hardware_concurrency(), room));
}

// The calling thread works too, with `solver`.
std::vector<Outcome> answerAll(Solver& solver, const Grid& grid, std::span<const Query> queries,
                               const Options& options, unsigned threads,
                               const BenchSettings& settings) {
    std::vector<Outcome> outcomes(queries.size());
    std::mutex progressMutex;
    std::size_t done = 0;
    const auto work = [&](Solver& own, std::size_t i) {
        if (settings.stop.stop_requested()) {
            return;
        }
        if (canRun(grid, queries[i])) {
            outcomes[i] = answer(own, queries[i], options, settings.stop);
        }
        if (settings.onProgress) {
            const std::scoped_lock lock(progressMutex);
            settings.onProgress(++done, queries.size());
        }
    };
    inParallel(queries.size(), threads, std::bind_front(work, std::ref(solver)),
               [&] { return std::bind_front(work, measuring(Solver(solver.terrain()))); });
    return outcomes;
}

// Other work on the machine makes a few queries look many times slower than they are, which would
// spoil the mean. So the slowest twentieth are timed once more.
void timeSlowestAgain(Solver& solver, std::span<const Query> queries, std::span<Outcome> outcomes,
                      const Options& options, const std::stop_token& stop) {
    std::vector<std::size_t> order(outcomes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t i) { return outcomes[i].micros; });
    for (const std::size_t i : std::span(order).first(order.size() / 20)) {
        if (Outcome& outcome = outcomes[i]; !outcome.blocked && !stop.stop_requested()) {
            outcome.micros =
                std::min(outcome.micros, answer(solver, queries[i], options, stop).micros);
        }
    }
}

// An algorithm builds or mends its tables on its first query, so they cost what that query takes
// beyond the same one asked again.
double extraMicros(Solver& solver, const Query& query, const Options& options,
                   const std::stop_token& stop) {
    const double first = answer(solver, query, options, stop).micros;
    return std::max(0.0, first - answer(solver, query, options, stop).micros);
}

// The shortest query keeps the noise low. This is the warm-up too.
double tableMicros(Solver& solver, const Grid& grid, std::span<const Query> queries,
                   const Options& options, const std::stop_token& stop) {
    const auto distance = [&](const Query& query) {
        return canRun(grid, query) && query.start != query.end
                   ? query.cost.value_or(double(infiniteCost))
                   : std::numeric_limits<double>::infinity();
    };
    const auto shortest = std::ranges::min_element(queries, {}, distance);
    if (shortest == queries.end() || !canRun(grid, *shortest)) {
        return 0;
    }
    return extraMicros(solver, *shortest, options, stop);
}

// Tables are mended by the first query after an update, here one that goes nowhere.
double updateMicros(Solver& solver, const Grid& grid, Point open, const Options& options,
                    const std::stop_token& stop) {
    const Deadline clock;
    solver.update(grid);
    const double micros = clock.elapsed() * microsPerSecond;
    return grid.isOpen(open) ? micros + extraMicros(solver, {open, open}, options, stop) : micros;
}

// After the answers, so that this work does not disturb their times.
std::vector<Expectation> expectAll(Solver& solver, const Grid& grid, std::span<const Query> queries,
                                   const Options& options, const std::stop_token& stop) {
    std::vector<Expectation> expected(queries.size());
    const auto work = [&](Solver& own, std::size_t i) {
        if (const Query& query = queries[i]; canRun(grid, query) && !stop.stop_requested()) {
            expected[i] = expect(own, options, query.start, query.end, query.cost, stop);
        }
    };
    inParallel(queries.size(), threadsFor(grid), std::bind_front(work, std::ref(solver)),
               [&] { return std::bind_front(work, Solver(solver.terrain())); });
    return expected;
}

bool isRight(Promise promise, const Expectation& expected, const Outcome& outcome) {
    if (outcome.blocked) {
        return false;
    }
    if (!expected.leastCost) {
        return outcome.status == Status::NoPath || outcome.status == Status::Nearest;
    }
    return outcome.status == Status::Found && keeps(promise, expected, outcome.cost, outcome.steps);
}

double meanOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

void addTimes(BenchRow& row, std::vector<double> times) {
    std::ranges::sort(times);
    const std::size_t count = times.size();
    row.meanMicros = meanOf(times);
    row.medianMicros = (times[(count - 1) / 2] + times[count / 2]) / 2;
    row.p99Micros = times[(99 * count + 99) / 100 - 1]; // by nearest rank
}

// Picks open cells with equal chances, however few of them there are.
class OpenCells {
public:
    explicit OpenCells(const Grid& grid) : grid_(grid) {
        for (int y = 0; y < grid.height(); ++y) {
            const int walls = int(std::ranges::count(grid.row(y), wall));
            before_.push_back(before_.back() + grid.width() - walls);
        }
        if (before_.back() == 0) {
            throw InputError("the map has no open cell");
        }
    }

    Point pick(Random& random) const {
        const int index = random.below(before_.back());
        const int y = int(std::ranges::upper_bound(before_, index) - before_.begin()) - 1;
        Point cell{-1, y};
        for (int passed = before_[y]; passed <= index; passed += int(grid_.isOpen(cell))) {
            ++cell.x;
        }
        return cell;
    }

private:
    const Grid& grid_;
    std::vector<int> before_{0}; // how many open cells lie above each row, and then in all
};

std::string costText(double cost) {
    return words::amount(cost, 6);
}

// What the path should have been, to follow "but should".
std::string demand(const Miss& miss, Promise promise) {
    const Expectation& expected = miss.expected;
    if (!expected.leastCost) {
        return "have no path";
    }
    if (promise == Promise::LeastCost) {
        return "cost " + costText(*expected.leastCost);
    }
    if (miss.status != Status::Found) {
        return "have a path";
    }
    if (promise == Promise::FewestSteps && miss.steps != expected.fewestSteps) {
        return words::fill("have a step count of %1, not %2",
                           {std::to_string(expected.fewestSteps), std::to_string(miss.steps)});
    }
    if (expected.beatsTheGrid && miss.cost > *expected.leastCost) {
        return "cost at most " + costText(*expected.leastCost);
    }
    return "cost at least " + costText(promise == Promise::AnyAngle ? expected.leastAtAnyAngle()
                                                                    : *expected.leastCost);
}

} // namespace

std::string describe(const Miss& miss, const Options& options) {
    const std::string trip = toString(miss.query.start) + " to " + toString(miss.query.end);
    if (miss.blocked) {
        return trip + " has an endpoint on a wall or off the map";
    }
    const std::string found = miss.status == Status::Found    ? "costs " + costText(miss.cost)
                              : miss.status == Status::NoPath ? "has no path"
                                                              : "met the time limit";
    return trip + ' ' + found + ", but should " + demand(miss, promiseOf(options));
}

std::vector<Query> randomQueries(const Grid& grid, Moves moves, std::size_t count,
                                 std::uint64_t seed, const BenchSettings& settings) {
    const OpenCells cells(grid);
    Random random(seed);
    std::vector<Query> queries(count);
    for (Query& query : queries) {
        if (settings.stop.stop_requested()) {
            return {};
        }
        query.start = cells.pick(random);
        query.end = cells.pick(random);
    }

    Solver solver(grid);
    const std::vector<Outcome> outcomes =
        answerAll(solver, grid, queries, {.algorithm = "dijkstra", .moves = moves},
                  threadsFor(grid), settings);
    for (std::size_t i = 0; i < count; ++i) {
        if (outcomes[i].status == Status::Found) {
            queries[i].cost = outcomes[i].cost;
        }
    }
    return settings.stop.stop_requested() ? std::vector<Query>() : queries;
}

std::vector<Query> sampled(const std::vector<Query>& queries, std::size_t count) {
    count = std::min(count, queries.size());
    std::vector<Query> sample;
    sample.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        sample.push_back(queries[(2 * i + 1) * queries.size() / (2 * count)]);
    }
    return sample;
}

std::optional<BenchRow> bench(const Scenario& scenario, const Options& options,
                              const BenchSettings& settings) {
    const std::vector<Query>& queries = scenario.queries;
    BenchRow row{.options = options, .queries = queries.size()};
    Grid grid = scenario.grid;
    scenario.lay(grid, 0, queries.empty() ? 0 : queries.front().line);
    const Deadline clock;
    Solver solver = measuring(Solver(grid));
    row.prepareMicros = settings.costsOnly ? 0 : clock.elapsed() * microsPerSecond;

    std::vector<Outcome> outcomes;
    std::vector<Expectation> expected;
    BenchSettings inAll = settings;
    if (settings.onProgress) {
        inAll.onProgress = [&](std::size_t done, std::size_t /*total*/) {
            settings.onProgress(outcomes.size() + done, queries.size());
        };
    }
    while (outcomes.size() < queries.size() && !settings.stop.stop_requested()) {
        const std::span batch = scenario.batchFrom(outcomes.size());
        if (outcomes.empty()) {
            row.prepareMicros +=
                settings.costsOnly ? 0 : tableMicros(solver, grid, batch, options, settings.stop);
        } else {
            scenario.lay(grid, queries[outcomes.size() - 1].line, batch.front().line);
            const double micros =
                updateMicros(solver, grid, batch.front().start, options, settings.stop);
            ++row.updates;
            row.updateMicros += (micros - row.updateMicros) / double(row.updates);
        }
        std::ranges::copy(answerAll(solver, grid, batch, options,
                                    settings.costsOnly ? threadsFor(grid) : 1, inAll),
                          std::back_inserter(outcomes));
        if (!settings.costsOnly) {
            timeSlowestAgain(solver, batch, std::span(outcomes).last(batch.size()), options,
                             settings.stop);
        }
        std::ranges::copy(expectAll(solver, grid, batch, options, settings.stop),
                          std::back_inserter(expected));
    }
    if (settings.stop.stop_requested()) {
        return std::nullopt;
    }

    const Promise promise = promiseOf(options);
    std::vector<double> gaps;
    std::vector<double> anyAngleGaps;
    std::vector<double> times;
    double leastCosts = 0;
    std::int64_t expanded = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const Outcome& outcome = outcomes[i];
        if (!isRight(promise, expected[i], outcome)) {
            row.wrong.push_back({queries[i], outcome.blocked, outcome.status, outcome.cost,
                                 outcome.steps, expected[i]});
        }
        if (outcome.status == Status::Found && expected[i].leastCost) {
            gaps.push_back(gapOf(outcome.cost, *expected[i].leastCost));
            leastCosts += *expected[i].leastCost;
        }
        if (outcome.status == Status::Found && expected[i].anyAngle) {
            anyAngleGaps.push_back(std::max(outcome.cost - *expected[i].anyAngle, 0.0));
        }
        if (!outcome.blocked) {
            times.push_back(outcome.micros);
            expanded += outcome.expanded;
            row.prepareBytes = std::max(row.prepareBytes, outcome.tableBytes);
            row.fallback = std::max(row.fallback, outcome.fallback); // any but none
        }
    }
    if (!gaps.empty()) {
        row.meanGap = meanOf(gaps);
        row.gapShare = leastCosts > 0 ? *row.meanGap * double(gaps.size()) / leastCosts : 0;
    }
    if (!anyAngleGaps.empty()) {
        row.meanAnyAngleGap = meanOf(anyAngleGaps);
    }
    if (!times.empty()) {
        row.meanExpanded = double(expanded) / double(times.size());
        if (!settings.costsOnly) {
            addTimes(row, std::move(times));
        }
    }
    return row;
}

} // namespace pathlight
