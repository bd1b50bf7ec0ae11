#include "core/algorithms/hpa_narrator.h"

#include "core/algorithms/astar.h"
#include "core/engine/heuristic.h"
#include "core/query/words.h"
#include "core/trace/recorder.h"

#include <utility>

namespace pathlight {
namespace {

using words::fill;
using words::some;

constexpr Cue clustersCue = "clusters";
constexpr Cue entrancesCue = "entrances";
constexpr Cue linksCue = "links";
constexpr Cue joinCue = "join";
constexpr Cue routeCue = "route";
constexpr Cue refineCue = "refine";
constexpr Cue shortcutCue = "shortcut";

constexpr std::size_t mostRegions = 200;

Shape regionOf(Box box) {
    const Spot first(float(box.first.x), float(box.first.y));
    const Spot last(float(box.last.x), float(box.last.y));
    return {Role::Region, {first, Spot(last.x, first.y), last, Spot(first.x, last.y)}};
}

Shape bordersOf(const Clusters& clusters) {
    const Point count = clusters.count();
    const Point last = clusters.boxOf(count - Point{1, 1}).last;
    Shape borders{.role = Role::Ray, .faint = true};
    for (int x = clusters.side(); x < last.x; x += clusters.side()) {
        borders.spots.insert(borders.spots.end(), {Point{x, 0}, Point{x, last.y}});
    }
    for (int y = clusters.side(); y < last.y; y += clusters.side()) {
        borders.spots.insert(borders.spots.end(), {Point{0, y}, Point{last.x, y}});
    }
    return borders;
}

Wording clusterWording() {
    Wording wording = astarWording();
    wording.before = {{"once a map: cut it into clusters", {clustersCue}},
                      {"  put entrances on their borders", {entrancesCue}},
                      {"  link those of each cluster", {linksCue}},
                      {"link the start and end to them", {joinCue}}};
    wording.opening = "The search will go from cluster to cluster, so the map is prepared first.";
    wording.onwards.front() = {"for each linked cell not expanded:"};
    wording.cause = "it looks only at routes from entrance to entrance, and at small shortcuts.";
    wording.causeOnWeights = wording.cause;
    return wording;
}

} // namespace

ClusterTeller::ClusterTeller(const Job& job, const ClusterGraph& graph)
    : job_(job), graph_(graph), borders_(bordersOf(graph.clusters())),
      canDraw_(graph.linkCount() <= 4 * mostLinksDrawn &&
               graph.clusters().nodeCount() <= 8 * mostLinksDrawn) {}

Shape ClusterTeller::entrances() const {
    const Clusters& clusters = graph_.clusters();
    std::vector<Point> cells;
    if (canDraw_) {
        forEachIn({{0, 0}, clusters.count() - Point{1, 1}}, [&](Point cluster) {
            std::ranges::copy(clusters.entrancesOf(job_.terrain, cluster),
                              std::back_inserter(cells));
        });
    }
    std::ranges::sort(cells);
    return {Role::Node, {cells.begin(), std::unique(cells.begin(), cells.end())}};
}

// One line for both ways. None if there are more than about `most`.
Shape ClusterTeller::links(std::size_t most) const {
    const Clusters& clusters = graph_.clusters();
    Shape shape{.role = Role::Link};
    if (!canDraw_ || graph_.linkCount() > 2 * most) {
        return shape;
    }
    for (Cell node = 1; node < clusters.nodeCount(); ++node) {
        Cell latest = noCell;
        for (const ClusterGraph::Link& link : graph_.linksOf(node)) {
            const auto hasWayBack = [&] {
                return std::ranges::count(graph_.linksOf(link.to), node, &ClusterGraph::Link::to) >
                       0;
            };
            if (std::exchange(latest, link.to) != link.to && (link.to > node || !hasWayBack())) {
                shape.spots.insert(shape.spots.end(),
                                   {clusters.pointOf(node), clusters.pointOf(link.to)});
            }
        }
    }
    return shape;
}

void ClusterTeller::tellGraph(Shape joins) const {
    const Clusters& clusters = graph_.clusters();
    const std::string count =
        some(std::int64_t{clusters.count().x} * clusters.count().y, "cluster");
    tellPrepared(job_, {.cue = clustersCue,
                        .sentence = fill("A border every %1 rows and columns cuts the map into %2. "
                                         "Neighbours share the cells of their border.",
                                         {words::count(clusters.side()), count}),
                        .caption = {{}, {count}},
                        .shapes = {borders_}});

    const Shape dots = entrances();
    const std::string dotCount = canDraw_ ? some(std::ssize(dots.spots), "entrance") : "";
    tellPrepared(job_, {.cue = entrancesCue,
                        .sentence = "A route crosses a border only at an entrance, and each open "
                                    "stretch of a border has at least one. This map has " +
                                    (canDraw_ ? dotCount : "too many to draw") + '.',
                        .caption = {{}, {canDraw_ ? dotCount : count}},
                        .shapes = {borders_, dots}});

    const Shape lines = links(mostLinksDrawn);
    Note linked{.cue = linksCue,
                .sentence = "Two entrances of a cluster are linked by the cheapest way inside it, "
                            "unless going by a third costs no more.",
                .caption = {{}, {canDraw_ ? dotCount : count}},
                .shapes = {borders_, dots, lines}};
    if (lines.spots.empty() && graph_.linkCount() > 0) {
        linked.sentence += " There are too many links to draw.";
    }
    const std::span repaired = graph_.repaired();
    if (!repaired.empty()) {
        linked.sentence += fill(" After the latest edit, %1 had to be linked again.",
                                {some(std::ssize(repaired), "cluster")});
    }
    for (const Point cluster :
         repaired.first(repaired.size() <= mostRegions ? repaired.size() : 0)) {
        linked.shapes.push_back(regionOf(clusters.boxOf(cluster)));
    }
    tellPrepared(job_, std::move(linked));

    Shape faint = links(mostLinksDrawn / 20); // they are drawn in every frame
    faint.faint = true;
    job_.recorder->tell(
        {.cue = joinCue,
         .sentence = fill("The start and the end are linked to what they can reach inside their "
                          "clusters, which adds %1 for this search alone.",
                          {some(std::ssize(joins.spots) / 2, "link")}),
         .caption = {"Markers linked"},
         .shapes = {borders_, dots, std::move(faint), joins}});
}

Shape ClusterTeller::routeFrom(std::size_t node) const {
    Shape shape{.role = Role::Join};
    for (std::size_t i = node + 1; i < route_.size(); ++i) {
        shape.spots.insert(shape.spots.end(), {route_[i - 1], route_[i]});
    }
    return shape;
}

void ClusterTeller::tellRefining(Note note) const {
    note.phase = Phase::Refine;
    note.caption.verdict = "Refining";
    note.shapes.push_back(borders_);
    note.shapes.push_back({Role::Node, {route_.begin(), route_.end()}});
    job_.recorder->tell(std::move(note));
}

void ClusterTeller::tellRoute(std::vector<Point> route, Cost cost) {
    route_ = std::move(route);
    // Each step holds the whole path, so a very long one has fewer.
    const std::size_t steps = std::clamp<std::size_t>(200'000 / route_.size(), 1, 40);
    every_ = (route_.size() + steps - 1) / steps;
    const std::string count = some(std::ssize(route_) - 1, "link");
    tellRefining(
        {.cue = routeCue,
         .sentence = fill("The end has been taken, and its parents lead back along a "
                          "route of %1 that costs %2. Its cells are not known yet.",
                          {count, words::amount(toReal(cost, job_.terrain.grid().unit()))}),
         .caption = {{}, {count}},
         .shapes = {routeFrom(0)}});
}

void ClusterTeller::tellLeg(std::size_t leg, Box box, std::span<const Point> path) const {
    const std::size_t legs = route_.size() - 1;
    if ((legs - leg) % every_ != 0) {
        return;
    }
    tellRefining({.cue = refineCue,
                  .sentence = fill("A search that keeps inside one cluster found the cells of the "
                                   "link from %1 to %2.",
                                   {words::cell(route_[leg - 1]), words::cell(route_[leg])}),
                  .caption = {{},
                              {fill("link %1 of %2", {words::count(std::int64_t(leg)),
                                                      words::count(std::int64_t(legs))})}},
                  .shapes = {regionOf(box), routeFrom(leg), {Role::Trail, bendsOf(path)}}});
}

void ClusterTeller::tellShortcut(const Shortcut& shortcut, std::span<const Point> done,
                                 std::span<const Point> rest) {
    saved_ += shortcut.saved;
    if (shortcuts_++ % every_ != 0) {
        return;
    }
    std::vector<Point> path(done.begin(), done.end());
    path.insert(path.end(), rest.begin(), rest.end());
    tellRefining(
        {.cue = shortcutCue,
         .sentence = fill("The path went out of its way to pass the entrance at %1. A search "
                          "around it found a shortcut that saves %2.",
                          {words::cell(shortcut.entrance), words::amount(shortcut.saved)}),
         .caption = {{},
                     {some(std::int64_t(shortcuts_), "shortcut"),
                      words::amount(saved_) + " saved"}},
         .shapes = {regionOf(shortcut.box),
                    {Role::Trail, bendsOf(shortcut.old), 1},
                    {Role::Trail, bendsOf(path)}}});
}

void ClusterTeller::tellEnd() const {
    tellRefining({.cue = cue::found, .sentence = "The refinement is over."});
}

ClusterNarrator::ClusterNarrator(const Options& options)
    : GraphNarrator(options, clusterWording()) {
    outline_.legend.insert(outline_.legend.begin(), {{Role::Ray, "Cluster border"},
                                                     {Role::Node, "Entrance"},
                                                     {Role::Link, "Link"},
                                                     {Role::Join, "Link for this search"}});
    std::vector<PseudocodeLine>& lines = outline_.pseudocode;
    *std::ranges::find(lines, std::vector{cue::found},
                       &PseudocodeLine::cues) = {"  if it is an end: refine its route", {routeCue}};
    lines.insert(lines.end(), {{"to refine, for each link of the route:"},
                               {"  find its cells, within its cluster", {refineCue}},
                               {"then around each of its entrances:"},
                               {"  search again, and keep a shortcut", {shortcutCue}},
                               {"return the path", {cue::found}}});
}

std::string ClusterNarrator::arrival(const Result& result) const {
    return fill("The route has been refined into a path to %1 that costs %2.",
                {words::cell(result.path.back()), words::amount(result.cost)});
}

std::string ClusterNarrator::whyNotShortest(const Ending& /*ending*/) const {
    return (canOverestimate(options_) ? "Whatever the heuristic adds, one cause is the algorithm: "
                                      : "The cause is the algorithm: ") +
           wording_.cause;
}

} // namespace pathlight
