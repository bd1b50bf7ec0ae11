// Subgoal graphs: A* from corner to corner, once the starts and ends have been joined to them.
#include "core/algorithms/subgoal.h"

#include "core/algorithms/astar.h"
#include "core/engine/even_ground.h"
#include "core/engine/graph_search.h"
#include "core/query/words.h"

namespace pathlight {
namespace {

// The corners, and after them each start and end that is not one.
class JoinedGraph {
public:
    JoinedGraph(const Job& job, const CornerGraph& corners, const Estimate& estimate,
                const CornerLandmarks* landmarks)
        : corners_(corners), estimate_(estimate), landmarks_(landmarks),
          weight_(*evenWeight(job.terrain)) {
        for (const Point start : job.markers.starts) {
            starts_.push_back(nodeAt(start));
        }
        for (const Point point : job.markers.ends) {
            const Cell end = ends_.emplace_back(nodeAt(point));
            nearEnd_[end % nearEnd_.size()] = true;
            if (!isCorner(end)) {
                for (const CornerGraph::Link link : added_[end - firstAdded()].links) {
                    lastLinks_.emplace(link.to, std::pair(end, link.length));
                    nearEnd_[link.to % nearEnd_.size()] = true;
                }
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return firstAdded() + added_.size(); }
    [[nodiscard]] std::span<const Cell> starts() const { return starts_; }
    [[nodiscard]] Point spotOf(Cell node) const {
        return isCorner(node) ? corners_.pointOf(node) : added_[node - firstAdded()].point;
    }
    [[nodiscard]] Cost estimate(Cell node) const {
        Cost bound = landmarks_ ? infiniteCost : 0;
        for (std::size_t i = 0; landmarks_ && i < ends_.size(); ++i) {
            bound = std::min(bound, CornerLandmarks::between(rowOf(node), rowOf(ends_[i])));
        }
        return std::max(estimate_(spotOf(node)), weight_ * bound);
    }
    [[nodiscard]] bool isEnd(Cell node) const {
        return nearEnd_[node % nearEnd_.size()] && std::ranges::count(ends_, node) > 0;
    }

    void forEachLink(Cell node, const Nodes& /*nodes*/, auto offer) const {
        const std::span links =
            isCorner(node) ? corners_.linksOf(node) : added_[node - firstAdded()].links;
        // A graph that needs landmarks is larger than the cache.
        for (const CornerGraph::Link link : landmarks_ ? links : links.first(0)) {
            corners_.prefetch(link.to);
            prefetch(&landmarks_->rowOf(link.to));
        }
        for (const CornerGraph::Link link : links) {
            offer(link.to, weight_ * link.length);
        }
        for (const CornerGraph::Link link : landmarks_ ? links : links.first(0)) {
            prefetch(corners_.linksOf(link.to).data());
        }
        if (nearEnd_[node % nearEnd_.size()]) {
            for (auto [link, last] = lastLinks_.equal_range(node); link != last; ++link) {
                offer(link->second.first, weight_ * link->second.second);
            }
        }
        if (!isCorner(node)) {
            for (const Cell end : ends_) {
                if (!isCorner(end) && corners_.isDirect(spotOf(node), spotOf(end))) {
                    offer(end, weight_ * octile(spotOf(node), spotOf(end)));
                }
            }
        }
    }

    // The links between the markers and the corners.
    [[nodiscard]] Shape joins() const {
        Shape shape{.role = Role::Join};
        for (const Added& marker : added_) {
            for (const CornerGraph::Link link : marker.links) {
                shape.spots.insert(shape.spots.end(), {marker.point, corners_.pointOf(link.to)});
            }
        }
        return shape;
    }

private:
    struct Added {
        Point point;
        std::vector<CornerGraph::Link> links = {};
        CornerLandmarks::Row row = {};
    };

    [[nodiscard]] Cell firstAdded() const { return corners_.count() + 1; }
    [[nodiscard]] bool isCorner(Cell node) const { return node < firstAdded(); }
    [[nodiscard]] const CornerLandmarks::Row& rowOf(Cell node) const {
        return isCorner(node) ? landmarks_->rowOf(node) : added_[node - firstAdded()].row;
    }

    Cell nodeAt(Point point) {
        if (const Cell corner = corners_.cornerAt(point)) {
            return corner;
        }
        const auto index = Cell(std::ranges::find(added_, point, &Added::point) - added_.begin());
        if (index == added_.size()) {
            Added& marker = added_.emplace_back(Added{point});
            corners_.scan(point, marker.links);
            if (landmarks_) {
                marker.row = landmarks_->rowOf(marker.links);
            }
        }
        return firstAdded() + index;
    }

    const CornerGraph& corners_;
    const Estimate& estimate_;
    const CornerLandmarks* landmarks_;
    Cost weight_;
    std::vector<Added> added_;
    std::vector<Cell> starts_;
    std::vector<Cell> ends_;
    std::multimap<Cell, std::pair<Cell, Cost>> lastLinks_; // from a corner to an end that is none
    std::bitset<4096> nearEnd_; // rules out most nodes faster than a search
};

// Each gives none if there are more than `most`.
Shape dotsOf(const CornerGraph& corners, std::size_t most = mostLinksDrawn) {
    Shape shape{.role = Role::Node};
    for (Cell corner = 1; corners.count() <= most && corner <= corners.count(); ++corner) {
        shape.spots.emplace_back(corners.pointOf(corner));
    }
    return shape;
}

Shape linksOf(const CornerGraph& corners, std::size_t most) {
    Shape shape{.role = Role::Link};
    for (Cell corner = 1; corners.linkCount() <= most && corner <= corners.count(); ++corner) {
        for (const CornerGraph::Link link : corners.linksOf(corner)) {
            if (link.to > corner) {
                shape.spots.insert(shape.spots.end(),
                                   {corners.pointOf(corner), corners.pointOf(link.to)});
            }
        }
    }
    return shape;
}

Result search(const Job& job) {
    const auto corners = job.terrain.table<CornerGraph>(job.deadline);
    if (!corners) {
        return noPath(true);
    }
    if (job.recorder) {
        tellCorners(job, *corners);
    }
    return searchCorners(job, *corners, job.toEnds);
}

Wording cornerWording() {
    Wording wording = astarWording();
    wording.before = {{"once a map: find its corners", {cue::corners}},
                      {"  link those in direct reach", {cue::links}},
                      {"link the start and end to them", {cue::join}}};
    wording.opening = "A path will go from corner to corner, so the map is prepared first.";
    wording.onwards.front() = {"for each linked cell not expanded:"};
    return wording;
}

} // namespace

void tellCorners(const Job& job, const CornerGraph& corners) {
    const std::string count = words::some(corners.count(), "corner");
    const std::string links = words::some(std::int64_t(corners.linkCount()), "link");
    tellPrepared(job, {.cue = cue::corners,
                       .sentence = words::fill(
                           "A shortest path need only turn where it rounds a wall: at a corner, "
                           "which is a cell that touches a wall diagonally. This map has %1%2.",
                           {count, ifTooMany(corners.count())}),
                       .caption = {{}, {count}},
                       .shapes = {dotsOf(corners)}});
    tellPrepared(job, {.cue = cue::links,
                       .sentence = words::fill(
                           "Two corners are linked if no wall or other corner lies on any direct "
                           "way between them. That makes %1%2.",
                           {links, ifTooMany(corners.linkCount())}),
                       .caption = {{}, {count, links}},
                       .shapes = {dotsOf(corners), linksOf(corners, mostLinksDrawn)}});
}

std::vector<Shape> backdropOf(const CornerGraph& corners) {
    Shape links = linksOf(corners, mostLinksDrawn / 20); // they are drawn in every frame
    links.faint = true;
    return {dotsOf(corners, mostLinksDrawn / 10), std::move(links)};
}

std::string joinSentence(const Shape& joins) {
    return words::fill("The start and the end are linked to the corners by the same rule, which "
                       "adds %1 for this search alone.",
                       {words::some(std::ssize(joins.spots) / 2, "link")});
}

Result searchCorners(const Job& job, const CornerGraph& corners, const Estimate& estimate,
                     const CornerLandmarks* landmarks) {
    JoinedGraph graph(job, corners, estimate, landmarks);
    if (job.recorder) {
        Note note{.cue = cue::join, .caption = {"Markers linked"}, .shapes = backdropOf(corners)};
        note.sentence = joinSentence(note.shapes.emplace_back(graph.joins()));
        if (landmarks) {
            note.shapes.push_back(
                {Role::Landmark, {landmarks->places().begin(), landmarks->places().end()}});
            note.shapes.back().label = "Landmark";
        }
        job.recorder->tell(std::move(note));
    }
    const auto searchWith = [&](auto&& open) {
        return searchGraph(job, graph, graph.starts(), open);
    };
    Buckets& buckets = job.workspace.buckets();
    buckets.reset(straightCost / 16, infiniteCost); // f rises by any amount along a link
    auto [result, nodes, cost] =
        bucketsSuit(job) ? searchWith(buckets) : searchWith(Heap(job.options.ties));
    if (result.found()) {
        std::vector<Point> turns(nodes.size());
        std::ranges::transform(nodes, turns.begin(), [&](Cell node) { return graph.spotOf(node); });
        result.path = fillJumps(turns, Moves::Diagonal);
        result.cost = jumpCost(job.terrain, turns, Moves::Diagonal);
    }
    return std::move(result);
}

CornerNarrator::CornerNarrator(const Options& options) : GraphNarrator(options, cornerWording()) {
    const std::vector<LegendEntry> graph{
        {Role::Node, "Corner"}, {Role::Link, "Link"}, {Role::Join, "Marker's link"}};
    outline_.legend.insert(outline_.legend.begin(), graph.begin(), graph.end());
}

Shape CornerNarrator::trail(const Playhead& playhead, NodeId node, Side side) const {
    return alongMoves(Narrator::trail(playhead, node, side));
}

Algorithm subgoal() {
    return {.name = "subgoal",
            .title = "Subgoal graph",
            .summary = "A* from wall corner to wall corner, on a graph that is made once a map.",
            .promise = Promise::LeastCost,
            .settings = {&setting::heuristic, &setting::formula, &setting::heuristicWeight,
                         &setting::landmarks, &setting::ties},
            .needs = cornerNeeds,
            .run = search,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<CornerNarrator>(options);
            }};
}

} // namespace pathlight
