#pragma once

#include "core/trace/event.h"
#include "core/trace/note.h"

namespace pathlight {

class Trace;

// What a solver reports its steps to. When the trace's budget is spent it drops the rest, and the
// run goes on unharmed.
class Recorder {
public:
    explicit Recorder(Trace& trace) : trace_(trace) {}

    // A cell is opened or, if it has an old parent, improved. A source has no parent.
    void reach(Cell cell, Cell parent, Cell oldParent, Side side = Side::Forward);
    void expand(Cell cell, Cost g, Cost key, Side side = Side::Forward);
    // An expanded cell becomes open again; an open cell becomes unseen.
    void reopen(Cell cell, Cost g);
    void forget(Cell cell, Cell parent);
    void ray(Cell from, Cell to);
    void forced(Cell cell, Directions directions);

    // A remark within the current step.
    void note(Note note);
    // A step of its own, published at once, and kept even when the budget is spent.
    void scene(Note note);
    // Claims part of the budget for something large that a note will hold.
    bool reserve(std::size_t bytes);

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
    void addWithG(Event::Kind kind, Cell cell, Cost g, Side side);
    void beginStep(double open, double key);
    void keep(Note note);

    Trace& trace_;
    Event* next_ = nullptr;
    Event* end_ = nullptr;
    std::size_t events_ = 0;
    std::size_t wholeEvents_ = 0; // those before the step being recorded
    std::int64_t steps_ = 0;
    std::int64_t open_ = 0;
    std::int64_t sampleEvery_ = 1;
    std::uint32_t high_ = 0;
    bool full_ = false;
};

} // namespace pathlight
