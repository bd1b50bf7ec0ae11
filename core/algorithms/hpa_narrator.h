// What hierarchical A* shows and says.
#pragma once

#include "core/engine/graph_narrator.h"
#include "core/prepare/cluster_graph.h"

namespace pathlight {

// Records the steps before and after the search of the graph, in the order of these functions. Of
// a long path's legs and shortcuts, only some are steps.
class ClusterTeller {
public:
    struct Shortcut {
        Point entrance;
        Box box;
        std::span<const Point> old;
        double saved;
    };

    // The job has a recorder.
    ClusterTeller(const Job& job, const ClusterGraph& graph);

    void tellGraph(Shape joins) const;
    void tellRoute(std::vector<Point> route, Cost cost);
    // The path has been refined as far as this node of the route.
    void tellLeg(std::size_t leg, Box box, std::span<const Point> path) const;
    // The whole path is now these two parts.
    void tellShortcut(const Shortcut& shortcut, std::span<const Point> done,
                      std::span<const Point> rest);
    void tellEnd() const;

private:
    [[nodiscard]] Shape entrances() const;
    [[nodiscard]] Shape links(std::size_t most) const;
    [[nodiscard]] Shape routeFrom(std::size_t node) const;
    void tellRefining(Note note) const;

    const Job& job_;
    const ClusterGraph& graph_;
    Shape borders_;
    bool canDraw_; // the graph is small enough to be looked through for its shapes
    std::vector<Point> route_;
    std::size_t every_ = 1; // so many legs or shortcuts make a step
    std::size_t shortcuts_ = 0;
    double saved_ = 0;
};

class ClusterNarrator : public GraphNarrator {
public:
    explicit ClusterNarrator(const Options& options);

    [[nodiscard]] std::string whyNotShortest(const Ending& ending) const override;

protected:
    [[nodiscard]] std::string arrival(const Result& result) const override;
};

} // namespace pathlight
