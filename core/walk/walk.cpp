#include "core/walk/walk.h"

#include "core/engine/cell_set.h"
#include "core/engine/workspace.h"
#include "core/walk/fresh_search.h"
#include "core/walk/logbook.h"

#include <numbers>

namespace pathlight::walk {
namespace {

// Two whole sums, so that walks that cost the same on paper get the same number.
double costOf(std::span<const Point> path, std::span<const Weight> weights, Unit unit) {
    std::array<std::int64_t, 2> sums{}; // straight, then diagonal
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Point move = path[i] - path[i - 1];
        sums[move.x & move.y & 1] += weights[i];
    }
    return unit.toCost(double(sums[0]) + double(sums[1]) * std::numbers::sqrt2);
}

class Walk {
public:
    Walk(const Job& job, MakePlanner makePlanner, std::size_t mostMoves)
        : job_(job), log_(job.recorder ? std::make_unique<Logbook>(job) : nullptr),
          world_(job, log_.get()), planner_(makePlanner(job, world_.belief(), log_.get())),
          ends_(job.terrain, job.markers.ends), mostMoves_(mostMoves) {}

    Result run() {
        Status status = Status::Found;
        for (int trial = 1; trial <= job_.options.trials && status == Status::Found; ++trial) {
            status = walk(trial < job_.options.trials);
            walked_.trials.push_back(costOf(path_, walked_.weights, world_.truth().unit()));
        }
        if (log_ && log_->isFull()) {
            planner_->keepLastState();
            log_->keepJourney(world_.truth());
        }
        return resultOf(status);
    }

private:
    // One trial.
    Status walk(bool comesBack) {
        const Belief& belief = world_.belief();
        Point walker = job_.markers.starts.front();
        path_ = {walker};
        walked_.weights = {world_.truth().at(walker)};
        if (!walked_.trials.empty()) {
            planner_->beginTrial();
        }
        for (;; ++moves_) {
            world_.change(moves_, walker, comesBack);
            world_.look(walker, news_);
            if (ends_.contains(belief.cell(walker))) {
                return Status::Found;
            }
            if (job_.deadline.passedAt(moves_) || path_.size() > mostMoves_) {
                return Status::Stopped;
            }

            const std::optional<int> direction = planner_->plan(belief.cell(walker), news_);
            news_.clear();
            if (!direction) {
                return job_.deadline.passed() ? Status::Stopped : Status::NoPath;
            }

            if (log_) {
                log_->move(belief.cell(walker + offsets[*direction]),
                           belief.cost(belief.cell(walker), *direction));
            }
            walker = walker + offsets[*direction];
            path_.push_back(walker);
            walked_.weights.push_back(world_.truth().at(walker));
        }
    }

    // What the walker would have done, had it known from the start how the map would end up.
    void findShortest() {
        std::optional<Belief> whole;
        const Belief& truth =
            job_.options.sight ? whole.emplace(world_.truth(), job_.options) : world_.belief();
        FreshSearch search(job_, truth, job_.workspace.nodes(Side::Backward));
        walked_.shortest = search.run(truth.cell(path_.front()));
        std::vector<Weight> weights(walked_.shortest.size());
        std::ranges::transform(walked_.shortest, weights.begin(),
                               [&](Point cell) { return world_.truth().at(cell); });
        if (!weights.empty()) {
            walked_.leastCost = costOf(walked_.shortest, weights, world_.truth().unit());
        }
    }

    Result resultOf(Status status) {
        const Planner::Work& work = planner_->work();
        walked_.replans = std::max<std::int64_t>(work.plans - 1, 0);
        walked_.changed = world_.hasChanged();
        walked_.wallsSkipped = world_.wallsSkipped();
        walked_.changesLeft = world_.changesLeft();
        if (status != Status::Stopped) {
            findShortest();
        }
        Result result{.status = status,
                      .path = std::move(path_),
                      .cost = walked_.trials.back(),
                      .cutShort = status == Status::Stopped,
                      .expanded = work.expanded,
                      .largestOpen = work.largestOpen};
        result.walk = std::make_shared<const Walked>(std::move(walked_));
        return result;
    }

    const Job& job_;
    std::unique_ptr<Logbook> log_;
    World world_;
    std::unique_ptr<Planner> planner_;
    CellSet ends_;
    std::size_t mostMoves_;
    std::int64_t moves_ = 0; // in all trials
    std::vector<Surprise> news_;
    std::vector<Point> path_;
    Walked walked_;
};

} // namespace

void Planner::keepLastState() {
    log_->keepNodes();
}

Weight lightestInWalk(const Terrain& terrain, const Markers& markers) {
    Weight lightest = distanceWeight(terrain);
    for (const Change& change : markers.changes) {
        lightest = change.weight == wall ? lightest : std::min(lightest, change.weight);
    }
    return lightest;
}

Result walkWith(const Job& job, MakePlanner makePlanner, std::size_t mostMoves) {
    return Walk(job, makePlanner, mostMoves).run();
}

} // namespace pathlight::walk
