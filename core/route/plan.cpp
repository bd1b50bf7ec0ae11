#include "core/route/plan.h"

#include "core/route/survey.h"
#include "core/search/catalog.h"

#include <algorithm>

namespace pathlight::route {
namespace {

Cost leastCost(const Legs& legs, const std::vector<int>& sources, const std::vector<int>& targets) {
    Cost least = infiniteCost;
    for (const int from : sources) {
        for (const int to : targets) {
            least = std::min(least, legs.cost(from, to));
        }
    }
    return least;
}

// The floods are gone by now, and one jump point search a leg is far cheaper than keeping them. It
// has no deadline, because a run that was stopped still owes its best route.
std::vector<Point> drive(const Job& job, const std::vector<Leg>& legs) {
    const Options options = settled({.algorithm = "jps", .moves = job.options.moves});
    const Algorithm& search = findAlgorithm(options.algorithm);
    std::vector<Point> path{legs.front().from};
    for (const Leg& leg : legs) {
        const Markers markers{{leg.from}, {leg.to}};
        const Result part =
            search.run({job.terrain, job.workspace, markers, options, Deadline(), nullptr});
        path.insert(path.end(), part.path.begin() + 1, part.path.end());
    }
    return path;
}

// A station is visited when the path first touches it, even on its way to another.
void listVisits(const Markers& markers, bool roundTrip, Result& result) {
    std::vector<Point> stationsLeft = markers.stations;
    bool endLeft = roundTrip;
    for (std::size_t step = 0; step < result.path.size(); ++step) {
        const Point cell = result.path[step];
        if (std::ranges::binary_search(stationsLeft, cell)) {
            std::erase(stationsLeft, cell);
            result.stations.push_back(cell);
            result.legEnds.push_back(step);
        }
        if (endLeft && std::ranges::binary_search(markers.ends, cell)) {
            endLeft = false;
            result.legEnds.push_back(step);
        }
    }
    result.legEnds.push_back(result.steps());
}

} // namespace

Cost budgetFor(double maxCost) {
    constexpr Cost aboveAnyRoute = infiniteCost / 2;
    return Cost(std::min((maxCost + 5e-7) * straightCost, double(aboveAnyRoute)));
}

Result planRoute(const Job& job, std::vector<Stop> stops, Verdict (*planner)(Plan&), Cost budget) {
    const Survey survey = surveyLegs(job, std::move(stops));
    Result result{.expanded = survey.expanded};
    if (!survey.complete) {
        result.status = Status::Stopped;
        result.cutShort = true;
        return result;
    }

    const Legs& legs = survey.legs;
    const std::vector<int> starts = legs.stopsThat(&Stop::isStart);
    const std::vector<int> ends = legs.stopsThat(&Stop::isEnd);
    const Cost direct = leastCost(legs, starts, ends);
    Progress progress(legs, job.recorder);
    Plan plan{legs, job.deadline, progress, budget, legs.stopsThat(&Stop::isStation)};
    // When it is the ends that are cut off, the stations are not to blame.
    std::erase_if(plan.stations, [&](int station) {
        return leastCost(legs, starts, {station}) == infiniteCost ||
               (direct < infiniteCost && leastCost(legs, {station}, ends) == infiniteCost);
    });

    const Verdict verdict = direct <= budget ? planner(plan) : Verdict::NoRoute;
    for (const int station : legs.stopsThat(&Stop::isStation)) {
        if (!std::ranges::binary_search(plan.stations, station)) {
            result.unreachable.push_back(legs.stop(station).entries.front());
        }
    }
    if (verdict == Verdict::NoRoute) {
        if (direct > budget && direct < infiniteCost) {
            result.costNeeded = toReal(direct);
        }
        return result;
    }

    result.status = Status::Found;
    result.path = drive(job, progress.bestLegs());
    result.cost = toReal(legs.cost(progress.best()));
    listVisits(job.markers, starts != ends, result);
    result.optimal = verdict == Verdict::Proven;
    result.cutShort = verdict == Verdict::CutShort;
    if (result.cutShort) {
        result.costBound = progress.costBound();
        result.stopsBound = progress.stopsBound();
    }
    return result;
}

} // namespace pathlight::route
