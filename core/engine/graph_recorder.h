#pragma once

#include "core/trace/recorder.h"

namespace pathlight {

// Stands between a search that numbers its own nodes and a Recorder. A node at the centre of a cell
// is recorded as that cell, and any other as a node of the trace. Each h is kept as the search
// worked it out, so the trace needs nothing of the graph afterwards.
class GraphRecorder {
public:
    GraphRecorder(Recorder& recorder, const Layout& layout, std::function<Spot(Cell)> spotOf,
                  double scale);

    void begin(Side side, Ordering ordering);
    void open(Side side, Cell node, Way way, Cost parentsG);
    void improve(Side side, Cell node, Way old, Way way, CellState state);
    void expand(Side side, Cell node, Cost key, bool chosen);
    [[nodiscard]] bool isFull() const { return recorder_.isFull(); }
    void keep(Side side, LastState last);

private:
    class Reached;

    Recorder& recorder_;
    Layout layout_;
    std::function<Spot(Cell)> spotOf_;
    double scale_; // from a key to a Cost, for the plot
    std::function<Cost(Cell)> h_;
    std::shared_ptr<Reached> reached_;
};

} // namespace pathlight
