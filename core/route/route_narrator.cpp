#include "core/route/route_narrator.h"

#include "core/engine/endings.h"
#include "core/prepare/line_of_sight.h"
#include "core/query/words.h"
#include "core/trace/playhead.h"
#include "core/trace/recorder.h"

#include <cmath>

namespace pathlight::route {
namespace {

using words::amount;
using words::fill;

class RouteNarrator : public Narrator {
public:
    RouteNarrator(Options options, bool onFuel, std::vector<PseudocodeLine> pseudocode)
        : options_(std::move(options)), onFuel_(onFuel) {
        outline_ = {.pseudocode = std::move(pseudocode),
                    .legend = {{Role::Flood, "Flood, by cost"},
                               {Role::Best, "Best order so far"},
                               {Role::Trial, "Legs on trial"},
                               {Role::Dropped, "Ruled out"},
                               {Role::Leg, "Route"}},
                    .plots = {"Bound on the cost", "Cost of the best route"},
                    .seconds = 12};
    }

    [[nodiscard]] Note tell(const Playhead& playhead) const override {
        return playhead.note()
                   ? *playhead.note()
                   : Note{.phase = Phase::Prepare,
                          .sentence = "First the cost between every two stops must be measured."};
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const Result& result = ending.result;
        if (result.status == Status::Stopped) {
            return stoppedNote(result, options_, step::flood);
        }
        Caption caption = result.found() ? judge(result, ending.markers) : excuse(result);
        if (!result.unreachable.empty()) {
            const std::size_t more = result.unreachable.size() - 1;
            caption.figures.push_back(
                fill(more > 0 ? "station %1 cannot be reached, nor %2 more"
                              : "station %1 cannot be reached",
                     {words::cell(result.unreachable.front()), std::to_string(more)}));
        }
        if (result.found()) {
            caption.figures.push_back(words::some(std::int64_t(result.steps()), "move"));
        }
        caption = withWork(caption, result);
        return {.cue = result.found() ? cue::found : cue::noPath,
                .sentence = sentenceOf(caption),
                .caption = caption,
                .shapes = shapesOf(result, ending.markers)};
    }

private:
    [[nodiscard]] Caption judge(const Result& result, const Markers& markers) const {
        const auto all = std::int64_t(markers.stations.size());
        std::string stations = all == 0 ? ""
                                        : fill("%1 of %2", {std::to_string(result.stations.size()),
                                                            words::some(all, "station")});
        if (!result.optimal && result.stopsBound) {
            stations += fill(", at most %1 possible", {std::to_string(*result.stopsBound)});
        } else if (!result.optimal && result.costBound > 0) {
            stations += fill(", within %1 of the least cost",
                             {words::percent(result.cost / *result.costBound - 1)});
        }
        return {result.optimal    ? onFuel_ ? "Most stations" : "Shortest"
                : result.cutShort ? "Best found"
                                  : "Found, not proven",
                {"cost " + amount(result.cost), stations},
                result.optimal ? Mood::Good : Mood::Poor};
    }

    [[nodiscard]] Caption excuse(const Result& result) const {
        if (result.costNeeded) {
            return {"No route",
                    {"the end costs " + aboveMaximum(*result.costNeeded, options_.maxCost)},
                    Mood::Bad};
        }
        return {result.unreachable.empty() ? "No path" : "No route", {}, Mood::Bad};
    }

    static std::vector<Shape> shapesOf(const Result& result, const Markers& markers) {
        std::vector<Shape> shapes;
        std::size_t begin = 0;
        for (const std::size_t end : result.legEnds) {
            shapes.push_back({Role::Leg,
                              bendsOf(std::span(result.path).subspan(begin, end + 1 - begin)),
                              int(shapes.size())});
            begin = end;
        }
        Shape visited{Role::Visited, {}};
        for (const Point station : result.stations) {
            visited.spots.emplace_back(station);
            visited.amounts.push_back(float(visited.spots.size()));
        }
        Shape skipped{Role::Skipped, {}};
        for (const Point station : markers.stations) {
            if (result.found() && std::ranges::count(result.stations, station) == 0) {
                skipped.spots.emplace_back(station);
            }
        }
        shapes.push_back(std::move(visited));
        shapes.push_back(std::move(skipped));
        shapes.push_back(
            {Role::Unreachable, {result.unreachable.begin(), result.unreachable.end()}});
        return shapes;
    }

    Options options_;
    bool onFuel_;
};

} // namespace

std::string Tour::summary() const {
    return fill("%1 for %2", {words::some(stations, "station"), amount(cost)});
}

void addLeg(Shape& shape, Leg leg, double cost) {
    if (leg.from != leg.to) {
        shape.spots.insert(shape.spots.end(), {leg.from, leg.to});
        shape.amounts.push_back(float(cost));
    }
}

void tell(Recorder& recorder, Note note, const Tour* best, std::optional<double> costBound) {
    if (best) {
        note.shapes.insert(note.shapes.begin(), best->legs);
        note.caption.verdict = "Best so far";
        note.caption.figures.insert(
            note.caption.figures.begin(),
            {"cost " + amount(best->cost), words::some(best->stations, "station")});
    }
    recorder.tell(std::move(note), {costBound.value_or(0), best ? best->cost : 0});
}

void showDrive(Recorder& recorder, const Terrain& terrain, const Options& used,
               const Result& result, bool onFuel) {
    constexpr std::size_t mostSteps = 200;
    const std::vector<Point>& path = result.path;
    // A segment of a smoothed route is driven a column or a row at a time.
    const auto piecesAfter = [&](std::size_t i) {
        const Point gap = path[i + 1] - path[i];
        return std::size_t(std::max(std::abs(gap.x), std::abs(gap.y)));
    };
    const auto costAfter = [&](std::size_t i) {
        return terrain.grid().unit().toCost(
            segmentCost(terrain, used.moves, path[i], path[i + 1]).value());
    };
    std::size_t pieces = 0;
    for (std::size_t i = 0; i < result.steps(); ++i) {
        pieces += piecesAfter(i);
    }
    const std::size_t steps = std::min(pieces, mostSteps);
    const double bound = result.optimal ? result.cost : result.costBound.value_or(0);
    std::size_t at = 0;
    std::size_t driven = 0; // the pieces before `at`
    double left = used.maxCost;
    for (std::size_t turn = 0; turn <= steps; ++turn) {
        Note note{.phase = Phase::Show};
        if (steps > 0) {
            const std::size_t due = pieces * turn / steps;
            for (; at + 1 < result.steps() && driven + piecesAfter(at) <= due; ++at) {
                driven += piecesAfter(at);
                left -= costAfter(at);
            }
            const float share = float(due - driven) / float(piecesAfter(at));
            const Spot from = path[at];
            const Spot to = path[at + 1];
            const Spot spot(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
            if (turn < steps) { // at the end it would only hide the marker
                note.shapes.push_back({Role::Agent, {spot, to}});
            }
            if (onFuel) {
                note.shapes.push_back(
                    {.role = Role::Gauge,
                     .spots = {spot},
                     .amounts = {float(std::max(left - share * costAfter(at), 0.0)),
                                 float(used.maxCost)},
                     .label = "fuel"});
            }
        }
        recorder.tell(std::move(note), {bound, result.cost});
    }
}

std::string aboveMaximum(double cost, double maxCost) {
    const bool showsAbove = std::round(cost * 100) / 100 > maxCost;
    return fill("%1, above the maximum of %2",
                {amount(cost, showsAbove ? 2 : 6), amount(maxCost, 6)});
}

std::unique_ptr<Narrator> routeNarrator(const Options& options, bool onFuel,
                                        std::vector<PseudocodeLine> pseudocode) {
    return std::make_unique<RouteNarrator>(options, onFuel, std::move(pseudocode));
}

} // namespace pathlight::route
