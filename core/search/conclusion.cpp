#include "core/search/conclusion.h"

#include "core/engine/endings.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

using words::amount;
using words::fill;

std::vector<Spot> spotsOf(std::span<const Point> points) {
    return {points.begin(), points.end()};
}

void drawSmoothed(std::vector<Shape>& shapes, const Result& result) {
    for (Shape& shape : shapes) {
        if (shape.role == Role::Path || shape.role == Role::Leg || shape.role == Role::Branch) {
            shape = {Role::Unsmoothed, std::move(shape.spots)};
        }
    }
    for (const PathFrom& other : result.paths) {
        if (other.cost && other.start != result.path.front()) {
            shapes.push_back({Role::Branch, spotsOf(other.path)});
        }
    }
    if (result.legEnds.empty()) {
        shapes.push_back({Role::Path, spotsOf(result.path)});
    }
    for (std::size_t leg = 0, begin = 0; leg < result.legEnds.size(); ++leg) {
        const std::size_t end = result.legEnds[leg];
        shapes.push_back(
            {Role::Leg, spotsOf(std::span(result.path).subspan(begin, end + 1 - begin)), int(leg)});
        begin = end;
    }
}

void tellSmoothing(Note& note, const Ending& ending) {
    const Result& result = ending.result;
    const double saved = result.searched().cost - result.cost;
    const bool isDearer = ending.shortest && isShorter(*ending.shortest, result);
    const std::string segments = words::some(std::int64_t(result.steps()), "segment");
    const auto stations = std::int64_t(ending.markers.stations.size());
    note.sentence += fill(" Smoothed, it has %1 and costs %2.", {segments, amount(result.cost)});
    note.caption =
        withWork({result.cutShort ? "Best found, smoothed" : "Smoothed",
                  {"cost " + amount(result.cost),
                   saved >= 0.005 ? "down from " + amount(result.searched().cost) : "",
                   isDearer ? amount(std::max(result.cost - ending.shortest->cost, 0.01)) +
                                  " above the least cost along the grid"
                            : "",
                   stations > 0 ? fill("%1 of %2", {std::to_string(result.stations.size()),
                                                    words::some(stations, "station")})
                                : "",
                   segments},
                  isDearer || result.cutShort ? Mood::Poor : Mood::Neutral},
                 result);
    drawSmoothed(note.shapes, result);
}

} // namespace

void addAgent(Outline& outline, const Options& used) {
    static const LegendEntry unsmoothed{Role::Unsmoothed, "Before smoothing"};
    static const LegendEntry shortest{Role::Shortest, "Shortest"};
    static const LegendEntry nearest{Role::Nearest, "Nearest in reach"};
    outline.body = Body(used);
    if (used.smooth) {
        outline.legend.push_back(unsmoothed);
        if (std::ranges::count(outline.legend, Role::Shortest, &LegendEntry::role) == 0) {
            outline.legend.push_back(shortest);
        }
    }
    if (used.nearest) {
        outline.legend.push_back(nearest);
    }
}

Note conclusionOf(const Narrator& narrator, const Ending& ending) {
    const Result& result = ending.result;
    if (!result.unsmoothed && !result.missedEnd) {
        return narrator.conclude(ending);
    }
    Result searched = result.searched();
    searched.status = Status::Found;
    Note note = narrator.conclude({searched, ending.shortest, ending.markers, ending.weighted});
    if (result.missedEnd) {
        note.sentence = fill("No end is in reach, so the search went to the nearest cell that is: "
                             "%1, which is %2 from the end at %3. The path there costs %4.",
                             {words::cell(result.path.back()), amount(result.shortfall()),
                              words::cell(*result.missedEnd), amount(searched.cost)});
        note.shapes.push_back({Role::Gap, {result.path.back(), *result.missedEnd}});
    }
    if (result.unsmoothed) {
        tellSmoothing(note, ending);
    }
    if (result.missedEnd) {
        note.caption = withWork(
            {"Nearest",
             {amount(result.shortfall()) + " short of the end", "cost " + amount(result.cost)},
             Mood::Poor},
            result);
    }
    return note;
}

} // namespace pathlight
