#include "core/algorithms/visibility_story.h"

#include "core/algorithms/astar.h"
#include "core/engine/endings.h"
#include "core/engine/graph_narrator.h"
#include "core/query/words.h"
#include "core/trace/recorder.h"

#include <set>

namespace pathlight {
namespace {

using words::fill;
using words::some;

constexpr Cue cornersCue = "corners";
constexpr Cue linksCue = "links";
constexpr Cue labelsCue = "labels";
constexpr Cue lookCue = "look";
constexpr Cue hubsCue = "hubs";

Shape dotsOf(const Sightlines& sights) {
    Shape shape{.role = Role::Node};
    for (TurnId turn = 0; sights.cornerCount() <= mostLinksDrawn && turn < sights.turnCount();
         turn += 2) {
        shape.spots.push_back(spotOf(sights.at(turn)));
    }
    return shape;
}

// Each is stored once for each way that it can be walked.
std::int64_t linkCount(const TautGraph& graph) {
    return std::int64_t(graph.linkCount() / 2);
}

// None if there are more than `most`.
Shape linksOf(const TautGraph& graph, std::size_t most) {
    const Sightlines& sights = graph.sights();
    Shape shape{.role = Role::Link};
    const bool areFew = graph.isStored() && std::size_t(linkCount(graph)) <= most;
    for (TurnId turn = 0; areFew && turn < sights.turnCount(); ++turn) {
        graph.forEachLink(turn, sights.widest(turn), [&](TurnId next, Cost /*length*/) {
            if (next > turn) {
                shape.spots.insert(shape.spots.end(),
                                   {spotOf(sights.at(turn)), spotOf(sights.at(next))});
            }
        });
    }
    return shape;
}

// The corners, their links if those are few, and the lines to those that the markers see.
std::vector<Shape> joinedGraph(const VisibilityTables& tables, std::span<const Sighting> fromStarts,
                               std::span<const Sighting> fromEnds) {
    std::vector shapes{dotsOf(tables.sights), linksOf(tables.graph, mostLinksDrawn / 20)};
    shapes.back().faint = true;
    for (const std::span<const Sighting> sightings : {fromStarts, fromEnds}) {
        Shape& joins = shapes.emplace_back(Shape{Role::Join, {}, int(shapes.size() % 2)});
        for (const Sighting& sighting :
             sightings.first(std::min(sightings.size(), mostLinksDrawn))) {
            joins.spots.insert(joins.spots.end(), {tables.sights.cellOf(sighting),
                                                   spotOf(tables.sights.at(sighting.turn))});
        }
    }
    return shapes;
}

Shape hubsOf(const VisibilityTables& tables, std::span<const Sighting> sightings, Side side) {
    std::set<TurnId> hubs;
    for (const Sighting& sighting : sightings) {
        std::ranges::copy(tables.labels.hubsOf(sighting), std::inserter(hubs, hubs.end()));
    }
    Shape shape{Role::Hub, {}, int(side)};
    shape.label = side == Side::Forward ? "Start's hub" : "End's hub";
    for (const TurnId hub : hubs) {
        shape.spots.push_back(spotOf(tables.sights.at(hub)));
    }
    return shape;
}

Wording visibilityWording() {
    Wording wording = astarWording();
    wording.noun = "point";
    wording.before = {{"once a map: find the walls' corners", {cornersCue}},
                      {"  link those in sight of each other", {linksCue}},
                      {"  if many, label each with its hubs", {labelsCue}},
                      {"look round from the start and end", {lookCue}},
                      {"if labelled: go by the best shared hub", {hubsCue}}};
    wording.opening = "The path will go from corner to corner, so the map is prepared first.";
    wording.loop = "while a point is open:";
    wording.take = "current = open point of lowest g + h";
    wording.onwards.front() = {"for each link that stays taut:"};
    return wording;
}

class VisibilityNarrator : public GraphNarrator {
public:
    explicit VisibilityNarrator(const Options& options)
        : GraphNarrator(options, visibilityWording()) {
        outline_.nodesAreCells = false;
        outline_.legend.insert(outline_.legend.begin(), {{Role::Node, "Corner"},
                                                         {Role::Link, "Link"},
                                                         {Role::Join, "Start's link"},
                                                         {Role::Join, "End's link", 1}});
    }

    // The search counts in the ruler's units.
    [[nodiscard]] Values values(const Playhead& playhead, NodeId node, Side side) const override {
        const Trace& trace = playhead.trace();
        const double scale =
            Ruler(trace.layout()).scaleAt(trace.map().grid.at(trace.map().markers.starts.front()));
        Values values = GraphNarrator::values(playhead, node, side);
        std::ranges::for_each(values, [&](double& value) { value *= scale; });
        return values;
    }

    [[nodiscard]] Note conclude(const Ending& ending) const override {
        const Result& result = ending.result;
        Note note = GraphNarrator::conclude(ending);
        if (!result.fallback.empty()) {
            note.caption.figures.push_back(
                fill("by %1, with no room for labels", {result.fallback}));
        }
        if (result.expanded > 0 || result.status == Status::Stopped) {
            return note;
        }
        note.cue = hubsCue;
        note.caption.figures.pop_back(); // nothing was expanded
        note.sentence =
            !result.found()
                ? "No end is in sight, and the two sides share no hub: there is no path."
            : result.steps() <= 1
                ? fill("The shortest way is the straight line, which costs %1.",
                       {words::amount(result.cost)})
                : fill("The labels know the way to the shared hub from both sides, with no search. "
                       "It bends round %1 and costs %2.",
                       {some(std::int64_t(result.steps()) - 1, "corner"),
                        words::amount(result.cost)});
        return note;
    }

private:
    [[nodiscard]] Caption judge(const Result& result, const Result* /*shortest*/) const override {
        return {
            "Shortest at any angle",
            {"cost " + words::amount(result.cost), some(std::int64_t(result.steps()), "segment")},
            Mood::Good};
    }
};

} // namespace

void tellTables(const Job& job, const VisibilityTables& tables) {
    const auto& [sights, graph, labels] = tables;
    const std::string corners = some(sights.cornerCount(), "corner");
    tellPrepared(job, {.cue = cornersCue,
                       .sentence = fill("A shortest path is like a string pulled tight: it bends "
                                        "only round the outer corners of walls. This map has %1%2.",
                                        {corners, ifTooMany(sights.cornerCount())}),
                       .caption = {{}, {corners}},
                       .shapes = {dotsOf(sights)}});
    if (!graph.isStored()) {
        return;
    }
    const std::string links = some(linkCount(graph), "link");
    tellPrepared(job, {.cue = linksCue,
                       .sentence = fill("Two corners are linked if they see each other, and the "
                                        "line could go on past both without entering their walls. "
                                        "That makes %1%2.",
                                        {links, ifTooMany(linkCount(graph))}),
                       .caption = {{}, {corners, links}},
                       .shapes = {dotsOf(sights), linksOf(graph, mostLinksDrawn)}});
    if (!labels.empty()) {
        const std::string each =
            words::amount(double(labels.entryCount()) / sights.cornerCount(), 0);
        tellPrepared(job,
                     {.cue = labelsCue,
                      .sentence = fill("Each corner has a label with the ways to a few "
                                       "corners that many paths pass, its hubs: %1 on average.",
                                       {each}),
                      .caption = {{}, {corners, links, each + " hubs a corner on average"}},
                      .shapes = {dotsOf(sights)}});
    }
}

void tellSightings(const Job& job, const VisibilityTables& tables,
                   std::span<const Sighting> fromStarts, std::span<const Sighting> fromEnds) {
    job.recorder->tell(
        {.cue = lookCue,
         .sentence =
             fill("Of those that a path could bend round, the %1 %2 and the %3 %4.%5",
                  {job.markers.starts.size() > 1 ? "starts see" : "start sees",
                   some(std::ssize(fromStarts), "corner"),
                   job.markers.ends.size() > 1 ? "ends see" : "end sees",
                   some(std::ssize(fromEnds), "corner"),
                   tables.graph.isStored() ? ""
                                           : " This map has too many links to keep, so the search "
                                             "will look round from each corner that it takes."}),
         .caption = {"Markers linked"},
         .shapes = joinedGraph(tables, fromStarts, fromEnds)});
}

void tellHubs(const Job& job, const VisibilityTables& tables, std::span<const Sighting> fromStarts,
              std::span<const Sighting> fromEnds,
              const std::optional<TautLabels::Meeting>& meeting) {
    const Shape first = hubsOf(tables, fromStarts, Side::Forward);
    const Shape last = hubsOf(tables, fromEnds, Side::Backward);
    Note note{.cue = hubsCue,
              .sentence =
                  fill("Their labels lead on to %1 from the start, and %2 from the end.",
                       {some(std::ssize(first.spots), "hub"), some(std::ssize(last.spots), "hub")}),
              .shapes = joinedGraph(tables, fromStarts, fromEnds)};
    note.caption.verdict = "Looking up";
    note.caption.figures = {some(std::ssize(first.spots), "hub") + " for the start",
                            some(std::ssize(last.spots), "hub") + " for the end"};
    note.shapes.insert(note.shapes.end(), {first, last});
    job.recorder->tell(note);
    if (meeting) {
        const Spot hub = spotOf(tables.sights.at(meeting->turns[meeting->hub]));
        note.sentence =
            fill("Of the hubs that both sides have, %1 gives the shortest way.", {nameOf(hub)});
        note.shapes.push_back({Role::Meeting, {hub}});
        note.shapes.back().label = "Best hub";
        job.recorder->tell(std::move(note));
    }
}

std::unique_ptr<Narrator> visibilityNarrator(const Options& options) {
    return std::make_unique<VisibilityNarrator>(options);
}

} // namespace pathlight
