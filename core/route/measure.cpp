#include "core/route/measure.h"

#include "core/engine/flood.h"
#include "core/engine/parallel.h"
#include "core/engine/terrain.h"
#include "core/query/words.h"
#include "core/route/budget.h"
#include "core/route/estimate.h"
#include "core/trace/recorder.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <thread>

namespace pathlight::route {
namespace {

constexpr std::size_t fieldMemory = std::size_t{128} << 20; // for the pictures of all the floods
constexpr std::size_t cellsAtOnce = 100'000'000;            // each thread keeps a word a cell
constexpr int floodNotes = 48;    // shared among the floods, so that a few are seen to spread
constexpr int mostLegsShown = 40; // from one stop; more would hide the map

// Floods end early past this many cells in all, at so many stops.
constexpr std::size_t wholeFloods = 40'000'000;
constexpr std::size_t nearestStops = 16;
constexpr int wholeFloodEvery = 25;

// With weights, the way back along a leg can cost more: each step is charged for its other cell. A
// leg between stations that is dearer than this fits the budget in neither direction.
Cost floodLimit(const Terrain& terrain, Cost budget) {
    return terrain.weighted() ? budget + budget / 2 + diagonalCost * terrain.heaviest() : budget;
}

} // namespace

struct LegMeter::Report {
    std::atomic<bool> finished = false;
    Cost furthest = 0;
    std::shared_ptr<const std::vector<float>> field;
};

LegMeter::LegMeter(const Job& job, const Areas& areas, const std::vector<Stop>& stops, Cost budget)
    : job_(job), areas_(areas), budget_(budget), legs_(stops) {
    const std::size_t cells = grid().cellCount() * stops.size();
    if (budget == noBudget && cells > wholeFloods && stops.size() > 3 * nearestStops) {
        estimates_ = estimateLegs(job, stops, areas);
    }
    const std::size_t bytes = cells * sizeof(float);
    keepFields_ = job.recorder && bytes <= fieldMemory && job.recorder->reserve(bytes);
}

bool LegMeter::measure(const Tour* best) {
    std::vector<int> stops(legs_.stopCount());
    std::iota(stops.begin(), stops.end(), 0);
    return floodFrom(stops, estimates_ ? nearestStops : SIZE_MAX, best);
}

bool LegMeter::measureFurther(const Cycle& cycle, const Tour* best) {
    std::vector<int> needed;
    for (const auto [from, to] : arcsOf(cycle)) {
        if (!legs_.isMeasured(from, to)) {
            needed.push_back(from);
        }
    }
    std::vector<std::pair<Cost, int>> others; // by their cost from those
    for (int stop = 0; stop < legs_.stopCount(); ++stop) {
        if (!legs_.isMeasuredFrom(stop) && std::ranges::count(needed, stop) == 0) {
            const auto costFrom = [&](int from) { return legs_.cost(from, stop); };
            others.emplace_back(costFrom(std::ranges::min(needed, {}, costFrom)), stop);
        }
    }
    std::ranges::sort(others);
    for (std::size_t i = 0; i < others.size() && needed.size() < nextBatch_; ++i) {
        needed.push_back(others[i].second);
    }
    nextBatch_ *= 2;
    return floodFrom(needed, SIZE_MAX, best);
}

bool LegMeter::floodFrom(const std::vector<int>& stops, std::size_t mostTargets, const Tour* best) {
    std::vector<Report> reports(stops.size());
    std::size_t recorded = 0;
    const auto recordFinished = [&] { // in order, whichever thread was the quicker
        for (; recorded < stops.size() && reports[recorded].finished; ++recorded) {
            if (job_.recorder) {
                record(stops[recorded], reports[recorded], best);
            }
        }
    };
    const auto makeWork = [&] {
        return [&, flood = Flood(job_.terrain, job_.options.moves)](std::size_t i) mutable {
            floodFrom(flood, stops[i], mostTargets, reports[i]);
        };
    };
    auto workAndRecord = [&, work = makeWork()](std::size_t i) mutable {
        work(i);
        recordFinished(); // only the job's own thread may
    };
    const std::size_t threads = std::min({std::size_t{std::thread::hardware_concurrency()},
                                          stops.size(), cellsAtOnce / grid().cellCount()});
    inParallel(stops.size(), threads, std::move(workAndRecord), makeWork);
    recordFinished();
    legs_.dropOneWayLegs();
    if (recorded == stops.size() && estimates_) {
        raiseBounds(legs_, job_.terrain);
    }
    return recorded == stops.size();
}

void LegMeter::floodFrom(Flood& flood, int stop, std::size_t mostTargets, Report& report) {
    if (job_.deadline.passed()) {
        return;
    }
    const Stop& from = legs_.stop(stop);
    const Cost limit = from.isStation ? floodLimit(job_.terrain, budget_) : budget_;
    // A few go all the way: they give the other legs bounds that know the walls.
    const bool finished = flood.run(from.exits, targetsOf(from), job_.deadline, limit,
                                    stop % wholeFloodEvery == 0 ? SIZE_MAX : mostTargets);
    expanded_ += flood.expanded();
    if (finished) {
        readLegs(flood, stop);
        report.furthest = flood.furthest();
        report.field = keepFields_ ? readField(flood) : nullptr;
        report.finished = true;
    }
}

std::vector<Point> LegMeter::targetsOf(const Stop& from) const {
    std::vector<Point> targets;
    for (int to = 0; to < legs_.stopCount(); ++to) {
        std::ranges::copy_if(legs_.stop(to).entries, std::back_inserter(targets),
                             [&](Point entry) { return areas_.joins(entry, from.exits); });
    }
    return targets;
}

void LegMeter::readLegs(const Flood& flood, int from) {
    const std::vector<Point>& exits = legs_.stop(from).exits;
    for (int to = 0; to < legs_.stopCount(); ++to) {
        const std::vector<Point>& entries = legs_.stop(to).entries;
        const Point entry = std::ranges::min(entries.empty() ? exits : entries, {},
                                             [&](Point cell) { return flood.cost(cell); });
        if (const Cost cost = flood.cost(entry); cost < infiniteCost) {
            const Point exit = exits.size() == 1 ? exits.front() : flood.path(entry).front();
            legs_.set(from, to, {exit, entry}, cost);
        } else if (estimates_ && estimates_->joins(from, to)) {
            legs_.setBound(from, to, estimates_->leg(from, to),
                           boundBeyond(flood.furthest(), estimates_->cost(from, to)));
        }
    }
}

// With straight moves and no weights, a leg is an even number of steps above its estimate. The
// proof gains much from that, so a bound keeps to it.
Cost LegMeter::boundBeyond(Cost furthest, Cost estimate) const {
    const Cost grain =
        job_.options.moves == Moves::Straight && !job_.terrain.weighted() ? 2 * straightCost : 1;
    return estimate + (std::max<Cost>(furthest - estimate, 0) + grain - 1) / grain * grain;
}

std::shared_ptr<const std::vector<float>> LegMeter::readField(const Flood& flood) const {
    auto field = std::make_shared<std::vector<float>>();
    field->reserve(grid().cellCount());
    for (int y = 0; y < grid().height(); ++y) {
        if (job_.deadline.passed()) {
            return nullptr;
        }
        for (int x = 0; x < grid().width(); ++x) {
            const Cost cost = flood.cost({x, y});
            field->push_back(cost < infiniteCost ? float(real(cost)) : INFINITY);
        }
    }
    return field;
}

void LegMeter::record(int from, const Report& report, const Tour* best) const {
    const int notes = report.field ? std::clamp(floodNotes / legs_.stopCount(), 1, 8) : 1;
    const std::string which =
        words::fill("stop %1 of %2", {words::count(from + 1), words::count(legs_.stopCount())});
    for (int i = 1; i <= notes; ++i) {
        const Cost spread = report.furthest * i / notes;
        Note note{.cue = step::flood,
                  .phase = Phase::Prepare,
                  .sentence =
                      words::fill("Flooding from %1, %2, has measured every cost up to %3.%4",
                                  {words::cell(legs_.stop(from).exits.front()), which,
                                   words::amount(real(spread)),
                                   report.field ? "" : " There was no room to record this flood."}),
                  .field = {report.field, float(real(spread))}};
        note.caption.figures = {"Measuring legs: " + which};
        Shape& measured = note.shapes.emplace_back(Shape{Role::Trial, {}});
        for (int to = 0; legs_.stopCount() <= mostLegsShown && to < legs_.stopCount(); ++to) {
            if (legs_.cost(from, to) <= spread) {
                addLeg(measured, legs_.leg(from, to), real(legs_.cost(from, to)));
            }
        }
        tell(*job_.recorder, std::move(note), best);
    }
}

} // namespace pathlight::route
