#include "core/search/solver.h"

#include "core/engine/paths.h"
#include "core/engine/workspace.h"
#include "core/search/dead_ends.h"
#include "core/search/estimates.h"
#include "core/search/own_heuristic.h"
#include "core/trace/recorder.h"
#include "core/trace/recording.h"

namespace pathlight {
namespace {

Markers inRowOrder(Markers markers) {
    for (std::vector<Point>* points : {&markers.starts, &markers.ends, &markers.stations}) {
        std::ranges::sort(*points);
        points->erase(std::unique(points->begin(), points->end()), points->end());
    }
    return markers;
}

} // namespace

void checkQuery(const Grid& grid, const Markers& markers, const Algorithm& algorithm) {
    checkMarkers(grid, markers);
    if (markers.starts.empty()) {
        throw InputError("the map has no start");
    }
    if (markers.ends.empty() && markers.stations.empty()) {
        throw InputError("the map has no end");
    }
    if (!markers.stations.empty() && !algorithm.visitsStations) {
        throw InputError(algorithm.name +
                         " goes from a start to an end and would miss the map's "
                         "stations; remove them, or choose a route algorithm such as visit-all");
    }
}

Solver::Solver(const Grid& grid)
    : terrain_(grid), workspace_(std::make_unique<Workspace>(*terrain_)) {}

Solver::Solver(std::shared_ptr<const Terrain> terrain)
    : terrain_(std::move(terrain)), workspace_(std::make_unique<Workspace>(*terrain_)) {}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::update(const Grid& grid) {
    auto workspace = grid.sameSize(terrain_->grid())
                         ? nullptr
                         : std::make_unique<Workspace>(Layout(grid.width(), grid.height()));
    terrain_.update(grid);
    if (workspace) {
        workspace_ = std::move(workspace);
    }
}

Result Solver::solve(const Markers& markers, const Options& options, std::stop_token stop,
                     Recorder* recorder) {
    const Algorithm& algorithm = findAlgorithm(options.algorithm);
    const Options used = settled(options);
    checkQuery(terrain_->grid(), markers, algorithm);

    const Deadline deadline(*used.timeLimit, std::move(stop));
    const Markers ordered = inRowOrder(markers);
    workspace_->follow(*terrain_, deadline);
    DeadEnds& deadEnds = DeadEnds::of(*workspace_, used.moves);
    if (!recorder && deadEnds.rulesOut(*terrain_, ordered, used, deadline)) {
        return {.status = Status::NoPath, .seconds = deadline.elapsed()};
    }
    const auto estimate = [&](Side side, Recorder* told) {
        return estimateFor(*terrain_, ordered, options, used, side, deadline, told);
    };
    const std::optional<Estimate> toEnds = estimate(Side::Forward, recorder);
    const std::optional<Estimate> toStarts =
        used.bidirectional ? estimate(Side::Backward, nullptr) : Estimate(*terrain_);
    bool ready = toEnds && toStarts;
    std::shared_ptr<const Audit> audit;
    if (ready && used.hasOwnHeuristic()) {
        audit = auditOf(*terrain_, ordered, used, *toEnds, *toStarts, deadline);
        ready = audit != nullptr;
    }
    Result result = ready ? algorithm.run({*terrain_, *workspace_, ordered, used, *toEnds,
                                           *toStarts, deadline, recorder, audit.get()})
                          : noPath(true);
    result.audit = audit;
    if (learns_ && !algorithm.visitsStations) {
        deadEnds.learn(ordered, used, result);
    }
    if (result.found() && !algorithm.visitsStations) {
        if (algorithm.promise != Promise::AnyAngle) {
            result.cost = pathCost(*terrain_, result.path);
        }
        result.optimal = promisesLeastCost(used, terrain_->weighted(), audit.get());
    }
    result.seconds = deadline.elapsed();
    if (recorder) {
        recorder->publish();
    }
    return result;
}

Recording record(const Map& map, const Options& options, std::stop_token stop,
                 std::shared_ptr<TraceBudget> budget) {
    const auto trace =
        std::make_shared<Trace>(map, settled(options), narratorFor(options), std::move(budget));
    Recorder recorder(*trace);
    return {trace, Solver(map.grid).solve(map.markers, options, std::move(stop), &recorder)};
}

} // namespace pathlight
