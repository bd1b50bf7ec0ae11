#include "core/search/estimates.h"

#include "core/engine/graph_narrator.h"
#include "core/engine/weight_counts.h"
#include "core/prepare/landmarks.h"
#include "core/query/words.h"
#include "core/search/catalog.h"
#include "core/search/own_heuristic.h"
#include "core/trace/recorder.h"
#include "core/walk/walk.h"

#include <numbers>

namespace pathlight {
namespace {

std::vector<Point> cellsOf(const Markers& markers) {
    std::vector<Point> cells = markers.all();
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

// The distance, times the lightest weight on the map. A text grid's markers weigh 1 whatever the
// rest does, and a path enters each at most once, so they only earn a discount.
Estimate tightest(const Terrain& terrain, const Markers& markers, const Options& used,
                  Heuristic distance, std::span<const Point> targets) {
    if (!terrain.weighted()) {
        return {terrain, distance, targets, used.heuristicWeight};
    }
    WeightCounts census = *terrain.table<WeightCounts>(Deadline());
    Estimate estimate(terrain, distance, targets, used.heuristicWeight, census.lightest());
    // The backward search leaves a marker that the discount has already paid for.
    if (census.counts[1] > 2 * maxMarkers || used.bidirectional) {
        return estimate;
    }
    const std::vector<Point> marked = cellsOf(markers);
    const Weight lightest = census.lightest();
    for (const Point cell : marked) {
        --census.counts[terrain.grid().at(cell)];
    }
    if (const Weight usual = census.lightest(); usual > lightest) {
        Cost discount = 0;
        for (const Point cell : marked) {
            discount += std::max(usual - terrain.grid().at(cell), 0) * diagonalCost;
        }
        estimate.raiseTo([whole = Estimate(terrain, distance, targets, 1, usual),
                          discount](Point cell) { return whole(cell) - discount; });
    }
    return estimate;
}

void showLandmarks(Recorder* recorder, std::span<const Point> places) {
    if (recorder && !places.empty()) {
        recorder->fix({Role::Landmark, {places.begin(), places.end()}});
    }
}

void tellFloods(Recorder& recorder, const Deadline& deadline, const Landmarks& landmarks,
                std::size_t pinned) {
    const std::vector<Point>& places = landmarks.places();
    Note first{.cue = cue::landmarks, .field = landmarks.pictures()[0]};
    first.sentence = words::fill(
        "The first landmark is %1 %2. A flood from it finds its least cost to every cell that it "
        "can reach.",
        {pinned > 0 ? "pinned at" : "far out, at", words::cell(places.front())});
    first.caption.figures.emplace_back("the cost from the first landmark");
    first.shapes.push_back({Role::Current, {places.front()}});
    tellPrepared(recorder, deadline, std::move(first));
    if (places.size() > 1) {
        const char* where = pinned == places.size() ? "Each is pinned"
                            : pinned > 0 ? "Each that is not pinned lies as far as it can from "
                                           "those before it"
                                         : "Each lies as far as it can from those before it";
        Note rest{.cue = cue::landmarks, .field = landmarks.pictures()[1]};
        rest.sentence = words::fill("There are %1 in all. %2, and has its own flood.",
                                    {words::some(std::ssize(places), "landmark"), where});
        rest.caption.figures.emplace_back("the cost from the nearest landmark");
        tellPrepared(recorder, deadline, std::move(rest));
    }
}

std::optional<Estimate> byLandmarks(const Terrain& terrain, const Markers& markers,
                                    const Options& used, Side side, const Deadline& deadline,
                                    Recorder* recorder) {
    // One that is being dragged stays in sight while the table is made.
    const std::vector<Point> pinned = Landmarks::usable(terrain, markers.landmarks, used);
    showLandmarks(recorder, pinned);
    const auto landmarks = Landmarks::of(terrain, pinned, used, deadline);
    if (!landmarks) {
        return std::nullopt;
    }
    showLandmarks(recorder, std::span(landmarks->places()).subspan(pinned.size()));
    if (recorder) {
        tellFloods(*recorder, deadline, *landmarks, pinned.size());
    }

    const std::vector<Point>& targets = side == Side::Forward ? markers.ends : markers.starts;
    const Estimate plain =
        tightest(terrain, markers, used, settled({used.algorithm, used.moves}).heuristic, targets);
    Estimate::Bound bound = [landmarks, targets, side](Point cell) {
        return landmarks->bound(cell, targets, side);
    };
    if (findAlgorithm(used.algorithm).promise == Promise::AnyAngle) {
        // The landmarks know the cost by steps. Steps through the cells that a segment crosses cost
        // at most √2 times as much as it does, or twice as much on weights.
        const double excess = terrain.weighted() ? 2 : std::numbers::sqrt2;
        bound = [bySteps = bound, excess](Point cell) {
            return Cost(double(bySteps(cell)) / excess);
        };
    }
    Estimate estimate = plain;
    estimate.raiseTo(std::move(bound));
    if (recorder) {
        const Point start = markers.starts.front();
        const auto spelt = [&](Cost h) { return words::amount(toReal(h, recorder->unit())); };
        recorder->tell({.phase = Phase::Prepare,
                        .sentence = words::fill(
                            "The search can begin. With the landmarks, h at the start %1 is %2; by "
                            "the distance alone, it is %3.",
                            {words::cell(start), spelt(estimate(start)), spelt(plain(start))}),
                        .caption = {"Ready"}});
    }
    return estimate;
}

} // namespace

bool isAutoScaled(const Terrain& terrain, const Markers& markers) {
    if (const Unit unit = terrain.grid().unit(); !unit.isOne()) {
        return unit.toCost(terrain.table<WeightCounts>(Deadline())->lightest()) != 1;
    }
    const auto isLight = [&](Point cell) { return terrain.grid().at(cell) == 1; };
    return terrain.weighted() && terrain.table<WeightCounts>(Deadline())->counts[1] ==
                                     std::size_t(std::ranges::count_if(cellsOf(markers), isLight));
}

std::optional<Estimate> estimateFor(const Terrain& terrain, const Markers& markers,
                                    const Options& asked, const Options& used, Side side,
                                    const Deadline& deadline, Recorder* recorder) {
    const std::vector<Point>& targets = side == Side::Forward ? markers.ends : markers.starts;
    if (used.hasOwnHeuristic()) {
        return ownEstimate(terrain, used, targets, deadline);
    }
    if (findAlgorithm(used.algorithm).walks) {
        return Estimate(terrain, used.heuristic, targets, 1,
                        walk::lightestInWalk(terrain, markers));
    }
    if (used.heuristic != Heuristic::Landmarks) {
        return asked.heuristic == Heuristic::Auto && used.heuristic != Heuristic::Zero
                   ? tightest(terrain, markers, used, used.heuristic, targets)
                   : Estimate(terrain, used.heuristic, targets, used.heuristicWeight,
                              distanceWeight(terrain));
    }

    return byLandmarks(terrain, markers, used, side, deadline, recorder);
}

} // namespace pathlight
