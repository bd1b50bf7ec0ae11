#include "core/study/bench.h"

#include "core/engine/parallel.h"
#include "core/map/random.h"
#include "core/search/solver.h"

#include <algorithm>
#include <cmath>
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
};

bool canRun(const Grid& grid, const Query& query) {
    return grid.isOpen(query.start) && grid.isOpen(query.end);
}

Outcome answer(Solver& solver, const Query& query, const Options& options,
               const std::stop_token& stop) {
    const Markers markers{.starts = {query.start}, .ends = {query.end}};
    const Deadline clock;
    const Result result = solver.solve(markers, options, stop);
    return {false, result.status, result.cost, result.expanded, clock.elapsed() * microsPerSecond};
}

// Each thread holds a node for every cell, so a huge map gets fewer threads.
unsigned threadsFor(const Grid& grid) {
    const auto room = unsigned(maxCells / std::int64_t(grid.cellCount()));
    return std::max(1U, std::min(std::thread::hardware_concurrency(), room));
}

// The calling thread works too, with `solver`.
std::vector<Outcome> answerAll(Solver& solver, const Grid& grid, const std::vector<Query>& queries,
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
               [&] { return std::bind_front(work, Solver(solver.terrain())); });
    return outcomes;
}

// An algorithm builds its tables on its first query, so they cost what that query takes beyond the
// same one asked again. The shortest query keeps the noise low. This is the warm-up too.
double tableMicros(Solver& solver, const Grid& grid, const std::vector<Query>& queries,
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
    const double first = answer(solver, *shortest, options, stop).micros;
    return std::max(0.0, first - answer(solver, *shortest, options, stop).micros);
}

// Scenario files round their costs to two decimals or to six digits.
bool isRight(const Query& query, const Outcome& outcome) {
    if (outcome.blocked) {
        return false;
    }
    if (!query.cost) {
        return outcome.status == Status::NoPath;
    }
    return outcome.status == Status::Found &&
           std::abs(outcome.cost - *query.cost) <= 0.006 + 0.00001 * *query.cost;
}

void addTimes(BenchRow& row, std::vector<double> times) {
    std::ranges::sort(times);
    const std::size_t count = times.size();
    row.meanMicros = std::accumulate(times.begin(), times.end(), 0.0) / double(count);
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

} // namespace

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
    for (std::size_t i = 0; i < count; ++i) {
        sample.push_back(queries[(2 * i + 1) * queries.size() / (2 * count)]);
    }
    return sample;
}

std::optional<BenchRow> bench(const Grid& grid, const std::vector<Query>& queries,
                              const Options& options, const BenchSettings& settings) {
    BenchRow row{.options = options, .queries = queries.size()};
    const Deadline clock;
    Solver solver(grid);
    if (!settings.costsOnly) {
        row.prepareMicros = clock.elapsed() * microsPerSecond;
        row.prepareMicros += tableMicros(solver, grid, queries, options, settings.stop);
    }
    const std::vector<Outcome> outcomes = answerAll(
        solver, grid, queries, options, settings.costsOnly ? threadsFor(grid) : 1, settings);
    if (settings.stop.stop_requested()) {
        return std::nullopt;
    }

    std::vector<double> times;
    std::int64_t expanded = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const Outcome& outcome = outcomes[i];
        if (!isRight(queries[i], outcome)) {
            row.wrong.push_back({queries[i], outcome.blocked, outcome.status, outcome.cost});
        }
        if (!outcome.blocked) {
            times.push_back(outcome.micros);
            expanded += outcome.expanded;
        }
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
