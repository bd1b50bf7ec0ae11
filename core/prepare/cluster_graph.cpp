#include "core/prepare/cluster_graph.h"

#include "core/engine/parallel.h"
#include "core/map/input_error.h"

#include <set>

namespace pathlight {

ClusterGraph::ClusterGraph(const Terrain& terrain, Moves moves, int side)
    : terrain_(&terrain), moves_(moves), clusters_(terrain.grid(), side) {
    const std::size_t least = (terrain.grid().cellCount() + mostCellsASide - 1) / mostCellsASide;
    if (std::size_t(side) < least) {
        throw Refusal("a map's cells over a cluster's side may be 7 million at most, so this "
                      "map needs clusters of " +
                      std::to_string(least) + " or more");
    }
}

bool ClusterGraph::prepare(const Deadline& deadline) {
    // A piece at a time, since on the largest maps even clearing it takes a while.
    links_.reserve(clusters_.nodeCount());
    while (links_.size() < clusters_.nodeCount() && !deadline.passed()) {
        links_.resize(std::min<std::size_t>(links_.size() + 100'000, clusters_.nodeCount()));
    }
    std::vector<Point> all;
    forEachIn({{0, 0}, clusters_.count() - Point{1, 1}},
              [&](Point cluster) { all.push_back(cluster); });
    return link(*terrain_, all, deadline);
}

bool ClusterGraph::repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline) {
    std::set<Point> touched;
    for (const CellEdit& edit : edits) {
        forEachIn(clusters_.around(edit.cell), [&](Point cluster) { touched.insert(cluster); });
    }
    repaired_.assign(touched.begin(), touched.end());
    return link(terrain, repaired_, deadline);
}

std::size_t ClusterGraph::bytes() const {
    return links_.size() * sizeof(std::vector<Link>) + linkCount_ * sizeof(Link);
}

bool ClusterGraph::link(const Terrain& terrain, std::span<const Point> which,
                        const Deadline& deadline) {
    std::mutex mutex;
    const auto makeSearch = [&] {
        return std::make_unique<BoxSearch>(moves_, clusters_.side() + 1);
    };
    const auto work = [&](const std::unique_ptr<BoxSearch>& search, std::size_t item) {
        const Links links = measure(terrain, which[item], *search, deadline);
        const std::scoped_lock lock(mutex);
        replace(which[item], links);
    };
    return prepareInParallel("linking the entrances", which.size(), deadline, makeSearch, work) &&
           !deadline.passed();
}

// None if the deadline passes first.
ClusterGraph::Links ClusterGraph::measure(const Terrain& terrain, Point cluster, BoxSearch& search,
                                          const Deadline& deadline) const {
    const std::vector<Point> entrances = clusters_.entrancesOf(terrain, cluster);
    const std::size_t count = entrances.size();
    std::vector<Cost> costs;
    costs.reserve(count * count);
    search.enter(terrain, clusters_.boxOf(cluster));
    for (const Point from : entrances) {
        if (deadline.passed()) {
            return {};
        }
        search.flood(from);
        for (const Point to : entrances) {
            costs.push_back(from == to ? infiniteCost : search.cost(to));
        }
    }

    Links links;
    std::vector<Cost> byAnother(count);
    for (std::size_t from = 0; from < count; ++from) {
        std::ranges::fill(byAnother, infiniteCost);
        for (std::size_t by = 0; by < count; ++by) {
            for (std::size_t to = 0; to < count; ++to) {
                byAnother[to] =
                    std::min(byAnother[to], costs[from * count + by] + costs[by * count + to]);
            }
        }
        for (std::size_t to = 0; to < count; ++to) {
            if (const Cost cost = costs[from * count + to]; cost < byAnother[to]) {
                links.emplace_back(clusters_.nodeAt(entrances[from]),
                                   Link{clusters_.nodeAt(entrances[to]), std::int16_t(cluster.x),
                                        std::int16_t(cluster.y), cost});
            }
        }
    }
    return links;
}

void ClusterGraph::replace(Point cluster, const Links& links) {
    const auto drop = [&](Point cell) {
        linkCount_ -= std::erase_if(links_[clusters_.nodeAt(cell)],
                                    [&](const Link& old) { return old.cluster() == cluster; });
    };
    const auto [first, last] = clusters_.boxOf(cluster);
    const Point end = first + Point{clusters_.side(), clusters_.side()};
    forEachIn({first, {last.x, first.y}}, drop);
    forEachIn({first, {first.x, last.y}}, drop);
    forEachIn({{first.x, end.y}, last}, drop); // empty where the map ends first
    forEachIn({{end.x, first.y}, last}, drop);
    for (const auto& [from, added] : links) {
        links_[from].insert(std::ranges::upper_bound(links_[from], added), added);
        ++linkCount_;
    }
}

} // namespace pathlight
