#pragma once

#include "core/map/moves.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <numbers>

namespace pathlight::test {

// Boost.Graph at its best: a compressed sparse row graph of the open cells, built beforehand, an
// early exit, and only the touched vertices reset between queries.
class BoostPeer {
public:
    BoostPeer(const Grid& grid, Moves moves)
        : width_(grid.width()), moves_(moves), vertices_(grid.cellCount()) {
        for (int i = 0; i < int(grid.cellCount()); ++i) {
            if (const Point point{i % width_, i / width_}; grid.isOpen(point)) {
                vertices_[i] = Vertex(points_.size());
                points_.push_back(point);
            }
        }
        std::vector<std::pair<Vertex, Vertex>> edges;
        std::vector<Edge> costs;
        for (const Point from : points_) {
            for (const int direction : Each(legalSteps(grid, moves, from))) {
                const Point to = from + offsets[direction];
                edges.emplace_back(vertex(from), vertex(to));
                costs.push_back({(isDiagonal(direction) ? std::numbers::sqrt2 : 1) * grid.at(to)});
            }
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), costs.begin(),
                       Vertex(points_.size()));
        g_.assign(points_.size(), far);
        f_.assign(points_.size(), far);
        parents_.resize(points_.size());
        colours_.assign(points_.size(), boost::white_color);
    }

    // The least cost, or -1 without a path.
    double solve(Point start, Point end, bool informed) {
        const Vertex source = vertex(start);
        const auto estimate = [&](Vertex at) {
            const int across = std::abs(points_[at].x - end.x);
            const int down = std::abs(points_[at].y - end.y);
            return moves_ == Moves::Straight ? across + down
                                             : std::max(across, down) + (std::numbers::sqrt2 - 1) *
                                                                            std::min(across, down);
        };
        const Visitor visitor{{}, vertex(end), &touched_};
        const auto weights = get(&Edge::cost, graph_);
        const auto index = get(boost::vertex_index, graph_);
        const auto mapOf = [&](auto& values) {
            return boost::make_iterator_property_map(values.data(), index);
        };
        double cost = -1;
        g_[source] = 0;
        f_[source] = estimate(source);
        try {
            if (informed) {
                boost::astar_search_no_init(graph_, source, estimate, visitor, mapOf(parents_),
                                            mapOf(f_), mapOf(g_), weights, mapOf(colours_), index,
                                            std::less<>(), std::plus<>(), far, 0.0);
            } else {
                boost::dijkstra_shortest_paths_no_init(graph_, source, mapOf(parents_), mapOf(g_),
                                                       weights, index, std::less<>(), std::plus<>(),
                                                       0.0, visitor, mapOf(colours_));
            }
        } catch (const Arrived&) {
            cost = g_[vertex(end)];
            path_.clear();
            for (Vertex at = vertex(end); at != source; at = parents_[at]) {
                path_.push_back(points_[at]);
            }
        }
        for (const Vertex touched : touched_) {
            g_[touched] = f_[touched] = far;
            colours_[touched] = boost::white_color;
        }
        touched_.clear();
        return cost;
    }

private:
    using Vertex = std::uint32_t;
    struct Edge {
        double cost;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                     boost::no_property, Vertex, Vertex>;
    struct Arrived {};
    struct Visitor : boost::default_astar_visitor {
        Vertex end;
        std::vector<Vertex>* touched;

        void discover_vertex(Vertex at, const Graph& /*graph*/) const { touched->push_back(at); }
        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (at == end) {
                throw Arrived{};
            }
        }
    };
    static constexpr double far = std::numeric_limits<double>::infinity();

    [[nodiscard]] Vertex vertex(Point point) const { return vertices_[point.y * width_ + point.x]; }

    int width_;
    Moves moves_;
    std::vector<Vertex> vertices_;
    std::vector<Point> points_;
    Graph graph_;
    std::vector<double> g_;
    std::vector<double> f_;
    std::vector<Vertex> parents_;
    std::vector<boost::default_color_type> colours_;
    std::vector<Vertex> touched_;
    std::vector<Point> path_;
};

} // namespace pathlight::test
