#include "core/search/solver.h"

#include "core/engine/paths.h"
#include "core/engine/workspace.h"
#include "core/map/changes.h"
#include "core/prepare/ground.h"
#include "core/route/route_narrator.h"
#include "core/search/dead_ends.h"
#include "core/search/estimates.h"
#include "core/search/nearest.h"
#include "core/search/own_heuristic.h"
#include "core/search/smooth.h"
#include "core/trace/recorder.h"
#include "core/trace/recording.h"

namespace pathlight {

// What follows from the options alone. To work it out would be a good part of a quick query.
struct Solver::Plan {
    explicit Plan(Options options)
        : asked(std::move(options)), algorithm(findAlgorithm(asked.algorithm)),
          used(settled(asked)),
          isExact{promisesLeastCost(used, false), promisesLeastCost(used, true)} {}

    Options asked;
    const Algorithm& algorithm;
    Options used;
    std::array<bool, 2> isExact; // on a map without weights, and on one with
};

namespace {

Markers inRowOrder(Markers markers) {
    for (std::vector<Point>* points : {&markers.starts, &markers.ends, &markers.stations}) {
        std::ranges::sort(*points);
        points->erase(std::unique(points->begin(), points->end()), points->end());
    }
    return markers;
}

// All but the markers.
struct Query {
    const Terrain& ground;
    Workspace& workspace;
    const Solver::Plan& plan;
    const Deadline& deadline;
    Recorder* recorder;
    bool learns;
};

Result search(const Markers& ordered, const Query& query) {
    const Terrain& terrain = query.ground;
    const Algorithm& algorithm = query.plan.algorithm;
    const Options& used = query.plan.used;
    const Deadline& deadline = query.deadline;
    Recorder* const recorder = query.recorder;
    DeadEnds& deadEnds = DeadEnds::of(query.workspace, used.moves);
    if (!recorder && deadEnds.rulesOut(terrain, ordered, used, deadline)) {
        return noPath(false);
    }
    const auto estimate = [&](Side side, Recorder* told) {
        return estimateFor(terrain, ordered, query.plan.asked, used, side, deadline, told);
    };
    const std::optional<Estimate> toEnds = estimate(Side::Forward, recorder);
    const std::optional<Estimate> toStarts =
        used.bidirectional ? estimate(Side::Backward, nullptr) : Estimate(terrain);
    bool ready = toEnds && toStarts;
    std::shared_ptr<const Audit> audit;
    if (ready && used.hasOwnHeuristic()) {
        audit = auditOf(terrain, ordered, used, *toEnds, *toStarts, deadline);
        ready = audit != nullptr;
    }
    Result result = ready ? algorithm.run({terrain, query.workspace, ordered, used, *toEnds,
                                           *toStarts, deadline, recorder, audit.get()})
                          : noPath(true);
    result.audit = audit;
    if (query.learns && !algorithm.visitsStations) {
        deadEnds.learn(ordered, used, result);
    }
    if (result.walk) {
        result.optimal = result.found() && !result.walk->changed && promisesLeastCost(used, true);
    } else if (result.found() && !algorithm.visitsStations) {
        if (algorithm.promise != Promise::AnyAngle && result.cost == 0) {
            result.cost = pathCost(terrain, result.path);
        }
        result.optimal = audit ? promisesLeastCost(used, terrain.weighted(), audit.get())
                               : query.plan.isExact[terrain.weighted() ? 1 : 0];
    }
    if (result.found() && used.smooth && result.exactPath.empty()) {
        // A route that was cut short is still owed in the form that was asked for.
        const Deadline limit = result.cutShort ? Deadline() : deadline;
        result = smoothed(std::move(result), terrain, used.moves, limit);
    }
    if (recorder && algorithm.visitsStations) {
        route::showDrive(*recorder, terrain, used, result, algorithm.takes(setting::maxCost));
    }
    return result;
}

// A walker gets the map itself, since where it fits depends on what it has seen.
Result setOut(const Markers& markers, const Terrain& map, const Query& query) {
    Markers ordered = inRowOrder(markers);
    keepToGround(ordered, query.ground.grid(), query.plan.used);
    return search(ordered,
                  {map, query.workspace, query.plan, query.deadline, query.recorder, false});
}

// Searches for the ends, or for the nearest cell in their place.
Result approach(const Markers& markers, const Query& query) {
    if (const std::string reason = whyRefused(query.plan.algorithm, query.plan.used, query.ground);
        !reason.empty()) {
        throw Refusal(reason);
    }
    query.workspace.follow(query.ground, query.deadline);
    const std::optional<Markers> aim =
        aimed(inRowOrder(markers), query.ground, query.workspace, query.plan.used, query.deadline);
    if (!aim) {
        return noPath(true);
    }
    if (!query.plan.used.nearest || std::ranges::count(markers.ends, aim->ends.front()) > 0) {
        return search(*aim, query);
    }
    if (query.recorder) {
        query.recorder->fix({Role::Nearest, {aim->ends.front()}});
    }
    Result result = search(*aim, query);
    if (result.found()) {
        result.status = Status::Nearest;
        result.optimal = false;
        result.missedEnd = nearestOf(markers.ends, result.path.back());
    }
    return result;
}

} // namespace

void checkQuery(const Grid& grid, const Markers& markers, const Algorithm& algorithm,
                bool endsOnWalls) {
    if (endsOnWalls) {
        checkMarkers(grid, withoutWalledEnds(grid, markers));
    } else {
        checkMarkers(grid, markers);
    }
    if (markers.starts.empty()) {
        throw InputError("the map has no start");
    }
    if (markers.ends.empty() && markers.stations.empty()) {
        throw InputError("the map has no end");
    }
    if (algorithm.walks && inRowOrder({markers.starts, {}, {}}).starts.size() > 1) {
        throw InputError(algorithm.name + " walks from one start, and the map has several");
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
        sized_.clear();
    }
}

Result Solver::solve(const Markers& markers, const Options& options, std::stop_token stop,
                     Recorder* recorder) {
    if (!plan_ || plan_->asked != options) {
        plan_ = std::make_unique<const Plan>(options);
    }
    const Options& used = plan_->used;
    checkQuery(terrain_->grid(), markers, plan_->algorithm, used.nearest);

    if (!markers.changes.empty() && !plan_->algorithm.walks) {
        const Map last = afterChanges({terrain_->grid(), markers});
        return Solver(last.grid).solve(last.markers, options, std::move(stop), recorder);
    }

    Ledger ledger;
    if (recorder) {
        ledger.listener = std::bind_front(&Recorder::report, recorder);
    }
    const Deadline deadline(*used.timeLimit, std::move(stop), &ledger);
    const Body body(used);
    const Sized* sized = body.isSmall() ? nullptr : &sizedFor(body, deadline);
    const Terrain* ground = sized ? sized->ground.get() : &*terrain_;
    Workspace& workspace = sized ? *sized->workspace : *workspace_;
    Result result = noPath(true);
    if (ground) {
        const Query query{*ground, workspace, *plan_, deadline, recorder, learns_};
        result =
            plan_->algorithm.walks ? setOut(markers, *terrain_, query) : approach(markers, query);
    }
    result.preparation = ledger.total();
    result.seconds = deadline.elapsed() - result.preparation.waited;
    if (recorder) {
        recorder->publish();
    }
    return result;
}

const Solver::Sized& Solver::sizedFor(const Body& body, const Deadline& deadline) {
    constexpr std::size_t mostSizes = 8;
    auto sized = std::ranges::find(sized_, body, &Sized::body);
    if (sized == sized_.end()) {
        if (sized_.size() == mostSizes) {
            sized_.erase(sized_.begin());
        }
        sized = sized_.insert(sized_.end(), {body, std::make_unique<Workspace>(*terrain_)});
    }
    sized->ground.reset(); // so that after an edit it can be repaired in place
    sized->ground = groundFor(*terrain_, body, deadline);
    return *sized;
}

Recording record(const Map& map, const Options& options, std::stop_token stop,
                 std::shared_ptr<TraceBudget> budget) {
    const auto trace =
        std::make_shared<Trace>(findAlgorithm(options.algorithm).walks ? map : afterChanges(map),
                                settled(options), narratorFor(options), std::move(budget));
    Recorder recorder(*trace);
    return {trace, Solver(map.grid).solve(map.markers, options, std::move(stop), &recorder)};
}

} // namespace pathlight
