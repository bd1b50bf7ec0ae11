// The shortest path at any angle. It turns only round the corners of walls, so it lies in the graph
// of corners that see each other. Hub labels on that graph give it with no search, and on a map
// without them A* finds it.
#include "core/algorithms/visibility_story.h"
#include "core/engine/even_ground.h"
#include "core/engine/graph_search.h"
#include "core/prepare/line_of_sight.h"
#include "core/query/words.h"

#include <utility>

namespace pathlight {
namespace {

// Under this rule a segment touches no wall, like any other line of sight here.
bool isInSight(const Terrain& terrain, Point from, Point to) {
    return segmentCost(terrain, Moves::Diagonal, from, to).has_value();
}

// Only the nearest end that a start can see is worth a link.
std::optional<Point> nearestInSight(const Job& job, Point start) {
    std::optional<Point> nearest;
    for (const Point end : job.markers.ends) {
        if ((!nearest || distanceOf(end - start) < distanceOf(*nearest - start)) &&
            isInSight(job.terrain, start, end)) {
            nearest = end;
        }
    }
    return nearest;
}

// False if the deadline passes first.
bool lookRound(const Job& job, const TautGraph& graph, std::span<const Point> cells,
               std::vector<Sighting>& sightings) {
    sightings.clear();
    return std::ranges::all_of(cells, [&](Point cell) {
        graph.addSightings(cell, sightings);
        return !job.deadline.passed();
    });
}

// Leaves out the corners that the path goes straight past.
Result pathThrough(const Job& job, const Sightlines& sights, Point start,
                   std::span<const TurnId> turns, Point end) {
    Result result{.status = Status::Found};
    result.path.reserve(turns.size() + 2);
    result.exactPath.reserve(turns.size() + 2);
    Point last = centreOf(start);
    const auto add = [&](Point cell, Point at) {
        result.path.push_back(cell);
        result.exactPath.push_back(spotOf(at));
        result.cost += distanceOf(at - std::exchange(last, at));
    };
    add(start, last);
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const Point at = sights.at(turns[i]);
        const Point next = i + 1 < turns.size() ? sights.at(turns[i + 1]) : centreOf(end);
        if (cross(at - last, next - at) != 0) {
            add(sights.cellAt(turns[i]), at);
        }
    }
    if (end != start) {
        add(end, centreOf(end));
    }
    result.cost =
        job.terrain.grid().unit().toCost(result.cost * job.terrain.weight(job.terrain.cell(start)));
    return result;
}

// What one solver's queries reuse.
struct Scratch {
    std::vector<Sighting> fromStarts;
    std::vector<Sighting> fromEnds;
    TautLabels::Scratch hubs;
};

Result readLabels(const Job& job, const VisibilityTables& tables, Scratch& scratch) {
    const auto& [sights, graph, labels] = tables;
    Result best = noPath(false);
    for (const Point start : job.markers.starts) {
        if (job.deadline.passed()) {
            return noPath(true);
        }
        if (const std::optional<Point> end = nearestInSight(job, start)) {
            Result direct = pathThrough(job, sights, start, {}, *end);
            if (!best.found() || direct.cost < best.cost) {
                best = std::move(direct);
            }
        }
    }
    if (best.found() && job.markers.starts.size() + job.markers.ends.size() == 2) {
        return best;
    }

    if (!lookRound(job, graph, job.markers.starts, scratch.fromStarts) ||
        !lookRound(job, graph, job.markers.ends, scratch.fromEnds)) {
        return noPath(true);
    }
    const auto meeting = labels.meet(scratch.fromStarts, scratch.fromEnds, scratch.hubs);
    if (job.recorder) {
        tellSightings(job, tables, scratch.fromStarts, scratch.fromEnds);
        tellHubs(job, tables, scratch.fromStarts, scratch.fromEnds, meeting);
    }
    if (meeting) {
        Result round = pathThrough(job, sights, sights.cellOf(*meeting->first), meeting->turns,
                                   sights.cellOf(*meeting->last));
        if (!best.found() || round.cost < best.cost) {
            return round;
        }
    }
    return best;
}

// The turns, and after them the cells that are a start or an end.
class JoinedGraph {
public:
    JoinedGraph(const Job& job, const TautGraph& graph, std::span<const Sighting> fromStarts,
                std::span<Sighting> fromEnds)
        : job_(job), graph_(graph), sights_(graph.sights()), fromStarts_(fromStarts),
          fromEnds_(fromEnds) {
        std::ranges::set_union(job.markers.starts, job.markers.ends, std::back_inserter(cells_));
        std::ranges::stable_sort(fromEnds, {}, &Sighting::turn);
    }

    [[nodiscard]] std::size_t size() const { return firstCell() + cells_.size(); }
    [[nodiscard]] Cell nodeOf(Point cell) const {
        return firstCell() + Cell(std::ranges::lower_bound(cells_, cell) - cells_.begin());
    }
    [[nodiscard]] Point cellOf(Cell node) const { return cells_[node - firstCell()]; }
    static TurnId turnOf(Cell node) { return node - 1; }

    [[nodiscard]] Spot spotOf(Cell node) const { return pathlight::spotOf(at(node)); }
    [[nodiscard]] bool isEnd(Cell node) const {
        return node >= firstCell() && std::ranges::binary_search(job_.markers.ends, cellOf(node));
    }
    [[nodiscard]] Cost estimate(Cell node) const {
        Cost least = infiniteCost;
        for (const Point end : job_.markers.ends) {
            least = std::min(least, graph_.ruler().estimate(centreOf(end) - at(node)));
        }
        return least;
    }

    void forEachLink(Cell node, const Nodes& nodes, auto offer) const {
        if (node >= firstCell()) {
            return leave(cellOf(node), offer);
        }
        const TurnId turn = turnOf(node);
        const Point in = at(node) - at(nodes.parent(node));
        graph_.forEachLink(turn, in, [&](TurnId next, Cost length) { offer(next + 1, length); });
        for (const Sighting& last :
             std::ranges::equal_range(fromEnds_, turn ^ 1, {}, &Sighting::turn)) {
            if (isTaut(turn, in, Point() - last.way)) {
                offer(nodeOf(sights_.cellOf(last)), last.length);
            }
        }
    }

private:
    [[nodiscard]] Cell firstCell() const { return sights_.turnCount() + 1; }
    [[nodiscard]] Point at(Cell node) const {
        return node < firstCell() ? sights_.at(turnOf(node)) : centreOf(cellOf(node));
    }

    void leave(Point start, auto offer) const {
        const auto cellOfSighting = [&](const Sighting& first) { return sights_.cellOf(first); };
        for (const Sighting& first :
             std::ranges::equal_range(fromStarts_, start, {}, cellOfSighting)) {
            offer(first.turn + 1, first.length);
        }
        if (const std::optional<Point> end = nearestInSight(job_, start)) {
            offer(nodeOf(*end), graph_.ruler().length(centreOf(*end) - centreOf(start)));
        }
    }

    const Job& job_;
    const TautGraph& graph_;
    const Sightlines& sights_;
    std::span<const Sighting> fromStarts_; // by start
    std::span<const Sighting> fromEnds_;   // by turn
    std::vector<Point> cells_;
};

Result searchTurns(const Job& job, const VisibilityTables& tables, Scratch& scratch) {
    if (!lookRound(job, tables.graph, job.markers.starts, scratch.fromStarts) ||
        !lookRound(job, tables.graph, job.markers.ends, scratch.fromEnds)) {
        return noPath(true);
    }
    if (job.recorder) {
        tellSightings(job, tables, scratch.fromStarts, scratch.fromEnds);
    }
    JoinedGraph graph(job, tables.graph, scratch.fromStarts, scratch.fromEnds);
    std::vector<Cell> starts(job.markers.starts.size());
    std::ranges::transform(job.markers.starts, starts.begin(),
                           [&](Point start) { return graph.nodeOf(start); });
    Heap open(Ties::Newest);
    const double scale = tables.graph.ruler().scaleAt(*evenWeight(job.terrain));
    const auto [searched, nodes, cost] = searchGraph(job, graph, starts, open, scale);
    if (!searched.found()) {
        return searched;
    }
    std::vector<TurnId> turns;
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        turns.push_back(JoinedGraph::turnOf(nodes[i]));
    }
    Result result = pathThrough(job, tables.sights, graph.cellOf(nodes.front()), turns,
                                graph.cellOf(nodes.back()));
    result.expanded = searched.expanded;
    result.largestOpen = searched.largestOpen;
    return result;
}

Result search(const Job& job) {
    const auto tables =
        job.terrain.table<VisibilityTables>(job.deadline, job.options.moves == Moves::Squeeze);
    if (!tables) {
        return noPath(true);
    }
    if (tables->sights.hasTooManyCorners()) {
        throw Refusal(words::fill("visibility takes a map with at most %1 wall corners; use theta",
                                  {words::count(Sightlines::maxCorners)}));
    }
    if (job.recorder) {
        tellTables(job, *tables);
    }
    std::optional<Scratch>& kept = job.workspace.scratch<Scratch>(job.options.moves);
    Scratch& scratch = kept ? *kept : kept.emplace();
    if (!tables->labels.empty()) {
        return readLabels(job, *tables, scratch);
    }
    Result result = searchTurns(job, *tables, scratch);
    if (tables->sights.cornerCount() >= VisibilityTables::fewestCornersToLabel) {
        result.fallback =
            tables->graph.isStored() ? "A* on the links" : "A* that looks for its links";
    }
    return result;
}

} // namespace

Algorithm visibility() {
    return {.name = "visibility",
            .title = "Visibility graph",
            .summary = "Straight lines between wall corners that see each other: the shortest path "
                       "at any angle.",
            .promise = Promise::AnyAngle,
            .needs = {.evenGround = true, .otherwise = "theta"},
            .isExact = true,
            .run = search,
            .narrator = visibilityNarrator,
            .declines = {&setting::smooth}};
}

} // namespace pathlight
