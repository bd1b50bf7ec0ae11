#pragma once

#include "core/trace/trace.h"

namespace pathlight {

// What a solver reports its steps to. When the trace's budget is spent it drops the rest, and the
// run goes on unharmed. A subclass can watch a search through the virtual functions.
class Recorder {
public:
    explicit Recorder(Trace& trace) : trace_(trace), layout_(trace.layout()) {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    virtual ~Recorder() = default;

    [[nodiscard]] const Trace& trace() const { return trace_; }
    [[nodiscard]] Unit unit() const { return trace_.unit(); }

    // Comes before a side's first node.
    void begin(Side side, Ordering ordering);
    // A node that is no cell.
    NodeId addNode(Spot spot);

    virtual void open(Side side, NodeId node, Way way, Cost parentsG);
    // A node that was expanded is open again.
    virtual void improve(Side side, NodeId node, Way old, Way way, CellState state);
    // Begins a step. A node is `chosen` when it was not the first of the open list.
    virtual void expand(Side side, NodeId node, Cost key, bool chosen = false);
    virtual void forget(Side side, NodeId node, Way way, CellState state);
    // Begins a step, for a node of which nothing is known but that it was expanded.
    void visit(NodeId node, Cost g);
    void mark(NodeId node, Marking marking);
    void change(Point cell, Weight old, Weight weight);

    // For a planner that keeps its own values. The node gets no parent, and its g is only a shade.
    void restate(NodeId node, CellState old, CellState state, Cost rise);
    // Each begins a step of a walk. `cost` is that of the trial so far.
    void act(NodeId node, Marking deed, std::array<double, 2> plotted);
    void move(NodeId node, Cost cost, std::array<double, 2> plotted);
    [[nodiscard]] std::int64_t openCount() const { return open_; }

    // A note within the current step.
    void remark(Note note);
    // A note as a step of its own, published at once, and kept whatever the budget.
    virtual void tell(Note note, std::array<double, 2> plotted = {});
    // A shape that is there at every step.
    void fix(Shape shape);
    // Any thread may say how far a table has come. That is published at once, and is no step.
    void report(Headway headway);
    // Claims part of the budget for something large that a note will hold.
    bool reserve(std::size_t bytes);
    // The same for something without which the steps cannot go on being recorded.
    bool require(std::size_t bytes);

    // If steps have been dropped, each side ends by handing over its last state.
    [[nodiscard]] bool isFull() const { return full_; }
    void keep(Side side, LastState last);
    void keep(LastOfWalk last);

    // Hands what has been recorded to the readers. Call it only between steps.
    void publish();

private:
    void add(Event event) {
        if (next_ != end_ || grow(event)) {
            *next_++ = event;
            ++events_;
        }
    }
    bool grow(Event event);
    void runOutOfRoom();
    void addShift(Event::Kind kind, Side side, NodeId node, Shift shift, Cost rise);
    void raise(Side side, NodeId node, Cost rise);
    void beginStep(std::array<double, 2> plotted);
    void store(Note note);
    void flushSample();
    [[nodiscard]] bool isStep(NodeId node, Way way) const {
        return node < layout_.cellCount() && way.parent != noCell &&
               layout_.neighbour(way.parent, way.direction) == node;
    }

    Trace& trace_;
    Layout layout_;
    double realKey_ = toReal(1, unit()); // a division at each step would take longer
    Event* next_ = nullptr;
    Event* end_ = nullptr;
    std::size_t events_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t moves_ = 0;
    // Before the step being recorded, or the one that did not fit.
    std::size_t wholeEvents_ = 0;
    std::int64_t wholeSteps_ = 0;
    std::int64_t wholeMoves_ = 0;
    std::int64_t open_ = 0;
    std::int64_t sampleEvery_ = 1;
    std::array<double, 2> highest_{}; // since the last sample
    bool full_ = false;
};

} // namespace pathlight
