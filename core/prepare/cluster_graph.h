#pragma once

#include "core/prepare/clusters.h"

namespace pathlight {

// The entrances of a map's clusters, with the least costs between those of one cluster by ways that
// keep inside it. A link is left out where going by a third entrance costs no more.
class ClusterGraph {
public:
    static constexpr bool isLarge = true;

    struct Link {
        Cell to;
        std::int16_t column; // of the cluster that it crosses
        std::int16_t row;
        Cost cost;

        [[nodiscard]] Point cluster() const { return {column, row}; }
        friend auto operator<=>(const Link&, const Link&) = default;
    };

    // The most that the map's cells over a cluster's side may be.
    static constexpr std::size_t mostCellsASide = 7'000'000;

    // Throws Refusal past that limit.
    ClusterGraph(const Terrain& terrain, Moves moves, int side);

    // False if the deadline passes first.
    bool prepare(const Deadline& deadline);
    bool repair(const Terrain& terrain, CellEdits edits, const Deadline& deadline);
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const Clusters& clusters() const { return clusters_; }
    // In an order that does not depend on which threads or edits made them.
    [[nodiscard]] std::span<const Link> linksOf(Cell node) const { return links_[node]; }
    // A link for each direction, and one for each cluster.
    [[nodiscard]] std::size_t linkCount() const { return linkCount_; }
    // The clusters that the latest repair linked again.
    [[nodiscard]] const std::vector<Point>& repaired() const { return repaired_; }

private:
    using Links = std::vector<std::pair<Cell, Link>>; // each with the node that it leaves

    bool link(const Terrain& terrain, std::span<const Point> which, const Deadline& deadline);
    Links measure(const Terrain& terrain, Point cluster, BoxSearch& search,
                  const Deadline& deadline) const;
    void replace(Point cluster, const Links& links);

    const Terrain* terrain_; // only while it is prepared
    Moves moves_;
    Clusters clusters_;
    std::vector<std::vector<Link>> links_; // by node
    std::size_t linkCount_ = 0;
    std::vector<Point> repaired_;
};

} // namespace pathlight
