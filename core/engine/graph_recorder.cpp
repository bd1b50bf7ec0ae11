#include "core/engine/graph_recorder.h"

#include <map>
#include <utility>

namespace pathlight {

// The nodes that the search has reached, by its numbers and by the trace's. Whoever shows the run
// reads them while the search goes on.
class GraphRecorder::Reached {
public:
    struct Node {
        Cell own = noCell;
        Cost h = 0;
    };

    void add(NodeId id, Node node) {
        const std::scoped_lock lock(mutex_);
        nodes_[id] = node;
        ids_[node.own] = id;
    }
    Node at(NodeId id) const {
        const std::scoped_lock lock(mutex_);
        const auto found = nodes_.find(id);
        return found == nodes_.end() ? Node{} : found->second;
    }
    NodeId idOf(Cell own) const {
        const std::scoped_lock lock(mutex_);
        return ids_.at(own);
    }
    Way traced(Way way) const { return {idOf(way.parent), way.g, way.direction}; }

private:
    mutable std::mutex mutex_;
    std::map<NodeId, Node> nodes_;
    std::map<Cell, NodeId> ids_{{noCell, noCell}};
};

GraphRecorder::GraphRecorder(Recorder& recorder, const Layout& layout,
                             std::function<Spot(Cell)> spotOf, double scale)
    : recorder_(recorder), layout_(layout), spotOf_(std::move(spotOf)), scale_(scale),
      reached_(std::make_shared<Reached>()) {}

void GraphRecorder::begin(Side side, Ordering ordering) {
    h_ = std::exchange(ordering.h, [reached = reached_](NodeId id) { return reached->at(id).h; });
    recorder_.begin(side, std::move(ordering));
}

void GraphRecorder::open(Side side, Cell node, Way way, Cost parentsG) {
    const Spot spot = spotOf_(node);
    const Point cell{int(spot.x), int(spot.y)};
    const NodeId id = spot == cell ? layout_.cell(cell) : recorder_.addNode(spot);
    reached_->add(id, {node, h_(node)});
    recorder_.open(side, id, reached_->traced(way), parentsG);
}

void GraphRecorder::improve(Side side, Cell node, Way old, Way way, CellState state) {
    recorder_.improve(side, reached_->idOf(node), reached_->traced(old), reached_->traced(way),
                      state);
}

void GraphRecorder::expand(Side side, Cell node, Cost key, bool chosen) {
    recorder_.expand(side, reached_->idOf(node), Cost(double(key) * scale_), chosen);
}

void GraphRecorder::keep(Side side, LastState last) {
    for (NodeId& node : last.openList) {
        node = reached_->idOf(node);
    }
    recorder_.keep(side, {[reached = reached_, state = std::move(last.state)](NodeId id) {
                              return state(reached->at(id).own);
                          },
                          [reached = reached_, way = std::move(last.way)](NodeId id) {
                              return reached->traced(way(reached->at(id).own));
                          },
                          std::move(last.openList)});
}

} // namespace pathlight
