#include "core/route/measure.h"

#include "core/engine/flood.h"
#include "core/engine/parallel.h"
#include "core/engine/terrain.h"
#include "core/query/words.h"
#include "core/trace/recorder.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace pathlight::route {
namespace {

constexpr std::size_t fieldMemory = std::size_t{128} << 20; // for the pictures of all the floods
constexpr std::size_t cellsAtOnce = 100'000'000;            // each thread keeps a word a cell
constexpr int floodNotes = 48;    // shared among the floods, so that a few are seen to spread
constexpr int mostLegsShown = 40; // from one stop; more would hide the map

// With weights, the way back along a leg can cost more: each step is charged for its other cell. A
// leg between stations that is dearer than this fits the budget in neither direction.
Cost floodLimit(const Terrain& terrain, Cost budget) {
    return terrain.weighted() ? budget + budget / 2 + diagonalCost * terrain.heaviest() : budget;
}

class LegMeter {
public:
    LegMeter(const Job& job, const Areas& areas, std::vector<Stop> stops, Cost budget,
             const Tour* best)
        : job_(job), areas_(areas), budget_(budget), best_(best), legs_(std::move(stops)),
          reports_(legs_.stopCount()) {
        const std::size_t bytes = grid().cellCount() * sizeof(float) * reports_.size();
        keepFields_ = job.recorder && bytes <= fieldMemory && job.recorder->reserve(bytes);
    }

    MeasuredLegs run() && {
        const std::size_t threads = std::min({std::size_t{std::thread::hardware_concurrency()},
                                              reports_.size(), cellsAtOnce / grid().cellCount()});
        const auto makeWork = [this] {
            return [this, flood = Flood(job_.terrain, job_.options.moves)](
                       std::size_t stop) mutable { floodFrom(flood, int(stop)); };
        };
        auto workAndRecord = [this, work = makeWork()](std::size_t stop) mutable {
            work(stop);
            recordFinished(); // only the job's own thread may
        };
        inParallel(reports_.size(), threads, std::move(workAndRecord), makeWork);
        recordFinished();
        const bool complete = recorded_ == legs_.stopCount();
        legs_.dropOneWayLegs();
        return {std::move(legs_), expanded_, complete};
    }

private:
    struct Report {
        std::atomic<bool> finished = false;
        Cost furthest = 0;
        std::shared_ptr<const std::vector<float>> field;
    };

    [[nodiscard]] const Grid& grid() const { return job_.terrain.grid(); }
    [[nodiscard]] double real(Cost cost) const { return toReal(cost, grid().unit()); }

    void floodFrom(Flood& flood, int stop) {
        if (job_.deadline.passed()) {
            return;
        }
        const Stop& from = legs_.stop(stop);
        const Cost limit = from.isStation ? floodLimit(job_.terrain, budget_) : budget_;
        const bool finished = flood.run(from.exits, targetsOf(from), job_.deadline, limit);
        expanded_ += flood.expanded();
        if (finished) {
            readLegs(flood, stop);
            reports_[stop].furthest = flood.furthest();
            reports_[stop].field = keepFields_ ? readField(flood) : nullptr;
            reports_[stop].finished = true;
        }
    }

    [[nodiscard]] std::vector<Point> targetsOf(const Stop& from) const {
        std::vector<Point> targets;
        for (int to = 0; to < legs_.stopCount(); ++to) {
            std::ranges::copy_if(legs_.stop(to).entries, std::back_inserter(targets),
                                 [&](Point entry) { return areas_.joins(entry, from.exits); });
        }
        return targets;
    }

    void readLegs(const Flood& flood, int from) {
        const std::vector<Point>& exits = legs_.stop(from).exits;
        for (int to = 0; to < legs_.stopCount(); ++to) {
            const std::vector<Point>& entries = legs_.stop(to).entries;
            const Point entry = std::ranges::min(entries.empty() ? exits : entries, {},
                                                 [&](Point cell) { return flood.cost(cell); });
            if (const Cost cost = flood.cost(entry); cost < infiniteCost) {
                const Point exit = exits.size() == 1 ? exits.front() : flood.path(entry).front();
                legs_.set(from, to, {exit, entry}, cost);
            }
        }
    }

    [[nodiscard]] std::shared_ptr<const std::vector<float>> readField(const Flood& flood) const {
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

    // In stop order, whichever thread was the quicker.
    void recordFinished() {
        for (; recorded_ < legs_.stopCount() && reports_[recorded_].finished; ++recorded_) {
            if (job_.recorder) {
                record(recorded_);
            }
        }
    }

    void record(int from) const {
        const Report& report = reports_[from];
        const int notes = report.field ? std::clamp(floodNotes / legs_.stopCount(), 1, 8) : 1;
        const std::string which =
            words::fill("stop %1 of %2", {words::count(from + 1), words::count(legs_.stopCount())});
        for (int i = 1; i <= notes; ++i) {
            const Cost spread = report.furthest * i / notes;
            Note note{.cue = step::flood,
                      .phase = Phase::Prepare,
                      .sentence = words::fill(
                          "Flooding from %1, %2, has measured every cost up to %3.%4",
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
            tell(*job_.recorder, std::move(note), best_);
        }
    }

    const Job& job_;
    const Areas& areas_;
    Cost budget_;
    const Tour* best_;
    Legs legs_;
    std::vector<Report> reports_;
    bool keepFields_ = false;
    std::atomic<std::int64_t> expanded_ = 0;
    int recorded_ = 0;
};

} // namespace

MeasuredLegs measureLegs(const Job& job, const Areas& areas, std::vector<Stop> stops, Cost budget,
                         const Tour* best) {
    return LegMeter(job, areas, std::move(stops), budget, best).run();
}

} // namespace pathlight::route
