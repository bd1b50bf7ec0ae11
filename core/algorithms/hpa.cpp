// Hierarchical A*: a search from entrance to entrance finds a route, and small searches turn that
// into cells.
#include "core/algorithms/hpa_narrator.h"
#include "core/engine/graph_search.h"

namespace pathlight {
namespace {

using Link = ClusterGraph::Link;

// The entrances, and after them each start and end that is not one.
class JoinedEntrances {
public:
    JoinedEntrances(const Job& job, const ClusterGraph& graph)
        : job_(job), graph_(graph), clusters_(graph.clusters()),
          firstAdded_(clusters_.nodeCount()) {}

    // False if the deadline passes first.
    bool join(BoxSearch& search) {
        for (const Point end : job_.markers.ends) {
            ends_.push_back(nodeAt(end));
            special_[ends_.back() % special_.size()] = true;
        }
        for (const Point start : job_.markers.starts) {
            starts_.push_back(nodeAt(start));
        }
        for (const Side side : {Side::Forward, Side::Backward}) {
            for (const Cell node : side == Side::Forward ? starts_ : ends_) {
                if (job_.deadline.passed()) {
                    return false;
                }
                if (node >= firstAdded_) {
                    forEachIn(clusters_.around(spotOf(node)),
                              [&](Point cluster) { join(node, side, cluster, search); });
                }
            }
        }
        return true;
    }

    [[nodiscard]] std::size_t size() const { return firstAdded_ + added_.size(); }
    [[nodiscard]] std::span<const Cell> starts() const { return starts_; }
    [[nodiscard]] Point spotOf(Cell node) const {
        return node < firstAdded_ ? clusters_.pointOf(node) : added_[node - firstAdded_];
    }
    [[nodiscard]] Cost estimate(Cell node) const { return job_.toEnds(spotOf(node)); }
    [[nodiscard]] bool isEnd(Cell node) const {
        return special_[node % special_.size()] && std::ranges::count(ends_, node) > 0;
    }
    void forEachLink(Cell node, const Nodes& /*nodes*/, auto offer) const {
        visitLinks(node, [&](const Link& link) { offer(link.to, link.cost); });
    }

    // The cluster of the cheapest link between two nodes.
    [[nodiscard]] Box boxBetween(Cell from, Cell to) const {
        Link best{.cost = infiniteCost};
        visitLinks(from, [&](const Link& link) {
            best = link.to == to && link.cost < best.cost ? link : best;
        });
        return clusters_.boxOf(best.cluster());
    }

    [[nodiscard]] Shape joins() const {
        Shape shape{.role = Role::Join};
        for (const auto& [from, link] : joins_) {
            shape.spots.insert(shape.spots.end(), {spotOf(from), spotOf(link.to)});
        }
        return shape;
    }

private:
    void visitLinks(Cell node, auto visit) const {
        if (node < firstAdded_) {
            std::ranges::for_each(graph_.linksOf(node), visit);
        }
        if (special_[node % special_.size()]) {
            for (auto [entry, last] = joins_.equal_range(node); entry != last; ++entry) {
                visit(entry->second);
            }
        }
    }

    Cell nodeAt(Point marker) {
        if (std::ranges::binary_search(
                clusters_.entrancesOf(job_.terrain, clusters_.around(marker).first), marker)) {
            return clusters_.nodeAt(marker);
        }
        const auto index = Cell(std::ranges::find(added_, marker) - added_.begin());
        if (index == added_.size()) {
            added_.push_back(marker);
        }
        return firstAdded_ + index;
    }

    // A start leads to the cluster's entrances and to the ends in it, and they lead to an end.
    void join(Cell marker, Side side, Point cluster, BoxSearch& search) {
        const Box box = clusters_.boxOf(cluster);
        search.enter(job_.terrain, box);
        search.flood(spotOf(marker), side);
        const auto add = [&](Cell other) {
            if (const Cost cost = search.cost(spotOf(other)); cost < infiniteCost) {
                const Cell from = side == Side::Forward ? marker : other;
                joins_.emplace(from, Link{side == Side::Forward ? other : marker,
                                          std::int16_t(cluster.x), std::int16_t(cluster.y), cost});
                special_[from % special_.size()] = true;
            }
        };
        for (const Point entrance : clusters_.entrancesOf(job_.terrain, cluster)) {
            add(clusters_.nodeAt(entrance));
        }
        for (const Cell end : ends_) {
            if (side == Side::Forward && end >= firstAdded_ && end != marker &&
                box.contains(spotOf(end))) {
                add(end);
            }
        }
    }

    const Job& job_;
    const ClusterGraph& graph_;
    const Clusters& clusters_;
    Cell firstAdded_;
    std::vector<Point> added_;
    std::vector<Cell> starts_;
    std::vector<Cell> ends_;
    std::multimap<Cell, Link> joins_; // by the node that each leaves
    std::bitset<4096> special_;       // rules out most nodes that are no ends and have no joins
};

struct Refined {
    std::vector<Point> path;
    std::vector<std::size_t> entrances; // where the path passes them
};

// Nothing if the deadline passes first.
std::optional<Refined> refine(const Job& job, const JoinedEntrances& graph,
                              std::span<const Cell> route, BoxSearch& search,
                              ClusterTeller* teller) {
    Refined refined{{graph.spotOf(route.front())}, {}};
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        if (job.deadline.passed()) {
            return std::nullopt;
        }
        if (leg > 1) {
            refined.entrances.push_back(refined.path.size() - 1);
        }
        const Box box = graph.boxBetween(route[leg - 1], route[leg]);
        search.enter(job.terrain, box);
        search.extend(refined.path, graph.spotOf(route[leg]));
        if (teller) {
            teller->tellLeg(leg, box, refined.path);
        }
    }
    return refined;
}

// A path goes out of its way to pass an entrance, so the piece around each is searched again.
// Nothing if the deadline passes first.
std::optional<std::vector<Point>> straighten(const Job& job, const Clusters& clusters,
                                             const Refined& refined, BoxSearch& search,
                                             ClusterTeller* teller) {
    const std::span<const Point> rough = refined.path;
    const std::size_t reach = clusters.side() / 2;
    std::vector<Point> path;
    std::vector<Point> old;
    std::vector<Point> piece;
    std::size_t taken = 0; // of the rough path's cells, so many are behind
    for (const std::size_t entrance : refined.entrances) {
        if (job.deadline.passed()) {
            return std::nullopt;
        }
        if (entrance + 1 < taken) {
            continue; // it was inside the last piece
        }
        path.insert(path.end(), &rough[taken], &rough[entrance] + 1);
        taken = entrance + 1;
        const auto first = path.end() - std::ptrdiff_t(std::min(path.size(), reach + 1));
        const std::span ahead = rough.subspan(taken, std::min(reach, rough.size() - taken));
        old.assign(first, path.end());
        old.insert(old.end(), ahead.begin(), ahead.end());

        const Box box = clusters.boxAbout(rough[entrance]);
        search.enter(job.terrain, box);
        piece = {old.front()};
        search.extend(piece, old.back());
        if (const double saved = pathCost(job.terrain, old) - pathCost(job.terrain, piece);
            saved > 0) {
            path.erase(first, path.end());
            path.insert(path.end(), piece.begin(), piece.end());
            taken += ahead.size();
            if (teller) {
                teller->tellShortcut({rough[entrance], box, old, saved}, path,
                                     rough.subspan(taken));
            }
        }
    }
    std::ranges::copy(rough.subspan(taken), std::back_inserter(path));
    return path;
}

// It holds nothing of the map between two searches, so an edit leaves it as good as it was.
struct Scratch {
    Scratch(Moves moves, int side) : search(moves, side) {}
    static bool repair(const Terrain& /*terrain*/, CellEdits /*edits*/, const Deadline& /*limit*/) {
        return true;
    }

    BoxSearch search;
};

Result search(const Job& job) {
    const Options& options = job.options;
    const auto table =
        job.terrain.table<ClusterGraph>(job.deadline, options.moves, options.cluster);
    if (!table) {
        return noPath(true);
    }
    std::optional<Scratch>& scratch = job.workspace.scratch<Scratch>(options.moves);
    if (!scratch || scratch->search.side() != options.cluster + 1) {
        scratch.emplace(options.moves, options.cluster + 1);
    }
    BoxSearch& inside = scratch->search;
    const std::int64_t expandedBefore = inside.expanded();

    JoinedEntrances graph(job, *table);
    if (!graph.join(inside)) {
        return noPath(true);
    }
    const auto teller = job.recorder ? std::make_unique<ClusterTeller>(job, *table) : nullptr;
    if (teller) {
        teller->tellGraph(graph.joins());
    }
    const auto searchWith = [&](auto&& open) {
        return searchGraph(job, graph, graph.starts(), open);
    };
    GraphPath found = bucketsSuit(job) ? searchWith(emptyBuckets(job, infiniteCost))
                                       : searchWith(Heap(options.ties));
    Result result = std::move(found.result);
    if (result.found()) {
        if (teller) {
            std::vector<Point> route(found.nodes.size());
            std::ranges::transform(found.nodes, route.begin(),
                                   [&](Cell node) { return graph.spotOf(node); });
            teller->tellRoute(std::move(route), found.cost);
        }
        const auto refined = refine(job, graph, found.nodes, inside, teller.get());
        auto path = refined ? straighten(job, table->clusters(), *refined, inside, teller.get())
                            : std::nullopt;
        if (path) {
            result.path = std::move(*path);
        } else {
            result.status = Status::Stopped;
            result.cutShort = true;
        }
        if (teller) {
            teller->tellEnd();
        }
    }
    result.scanned = inside.expanded() - expandedBefore;
    return result;
}

} // namespace

Algorithm hpa() {
    return {.name = "hpa",
            .title = "Hierarchical A*",
            .summary = "A* from entrance to entrance of the map's clusters, refined into cells.",
            .promise = Promise::SomePath,
            .settings = {&setting::cluster, &setting::heuristic, &setting::formula,
                         &setting::heuristicWeight, &setting::landmarks, &setting::ties},
            .run = search,
            .narrator = [](const Options& options) -> std::unique_ptr<Narrator> {
                return std::make_unique<ClusterNarrator>(options);
            }};
}

} // namespace pathlight
