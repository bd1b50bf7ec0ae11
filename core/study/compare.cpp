#include "core/study/compare.h"

#include "core/engine/terrain.h"
#include "core/search/any_angle.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace pathlight {
namespace {

// Equal costs that were summed in different ways differ in their last digits.
double above(double cost, double least) {
    return std::abs(cost - least) <= 1e-9 * cost ? 0 : cost - least;
}

// Knows the least cost for each move rule and agent, so that a row has its gap as soon as it ends.
class Yardstick {
public:
    Yardstick(std::shared_ptr<const Terrain> terrain, const Markers& markers, std::stop_token stop)
        : terrain_(std::move(terrain)), markers_(markers), stop_(std::move(stop)) {}

    std::optional<double> gap(const Options& options, const Result& result) {
        if (!result.found()) {
            return std::nullopt;
        }
        // Each route algorithm has a job of its own, so only its own proof says what is least.
        if (findAlgorithm(options.algorithm).visitsStations) {
            return result.optimal ? std::optional(0.0) : std::nullopt;
        }
        if (result.walk) {
            const std::optional<double> least = result.walk->leastCost;
            return least ? std::optional(above(result.cost, *least)) : std::nullopt;
        }
        const std::pair key(options.moves, int(Body(settled(options))));
        if (result.optimal && !findAlgorithm(options.algorithm).isExact) {
            least_.emplace(key, result.cost);
        } else if (!least_.contains(key)) {
            const Result best = Solver(terrain_).solve(markers_, yardstickFor(options), stop_);
            if (!best.found()) {
                return std::nullopt;
            }
            least_.emplace(key, best.cost);
        }
        return above(result.cost, least_[key]);
    }

    std::optional<double> anyAngleGap(const Options& options, const Result& result) {
        Solver solver(terrain_);
        const std::optional<Result> best =
            result.found() ? shortestAtAnyAngle(solver, markers_, options, stop_) : std::nullopt;
        return best ? std::optional(above(result.cost, best->cost)) : std::nullopt;
    }

private:
    std::shared_ptr<const Terrain> terrain_;
    const Markers& markers_;
    std::stop_token stop_;
    std::map<std::pair<Moves, int>, double> least_;
};

} // namespace

bool isSlow(const Options& options) {
    return findAlgorithm(options.algorithm).isSlow;
}

std::vector<Options> contenders(const Markers& markers, const Options& base) {
    const bool walks = markers.stations.empty() && findAlgorithm(base.algorithm).walks;
    std::vector<Options> runs;
    for (const Algorithm& algorithm : catalog()) {
        if (algorithm.visitsStations == !markers.stations.empty() && algorithm.walks == walks) {
            runs.push_back(base);
            runs.back().algorithm = algorithm.name;
        }
    }
    return runs;
}

std::vector<CompareRow> compare(const Map& map, std::vector<Options> runs,
                                const CompareSettings& settings) {
    std::ranges::stable_sort(runs, {}, isSlow);
    Yardstick yardstick(std::make_shared<const Terrain>(map.grid), map.markers, settings.stop);

    std::vector<CompareRow> rows;
    for (const Options& options : runs) {
        Options limited = options;
        if (isSlow(options) && !options.timeLimit) {
            limited.timeLimit = settings.slowLimit;
        }
        // A solver of its own, so that no run gains from the tables and memory of the one before.
        const auto run = [&] {
            return Solver(map.grid).solve(map.markers, limited, settings.stop);
        };
        CompareRow row{options, {}};
        try {
            row.result = run();
        } catch (const Refusal& refusal) {
            if (settings.onRefusal) {
                settings.onRefusal(refusal);
            }
            continue;
        }
        // A very short time is mostly cold caches, so it is the best of three.
        double& preparing = row.result.preparation.seconds;
        for (int turn = 0; turn < 2 && row.result.seconds + preparing < 0.02; ++turn) {
            const Result again = run();
            row.result.seconds = std::min(row.result.seconds, again.seconds);
            preparing = std::min(preparing, again.preparation.seconds);
        }
        row.gap = yardstick.gap(options, row.result);
        row.anyAngleGap = yardstick.anyAngleGap(options, row.result);
        if (settings.stop.stop_requested()) {
            break;
        }
        if (settings.onRow) {
            settings.onRow(row);
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace pathlight
