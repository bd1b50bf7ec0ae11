#include "core/walk/logbook.h"

#include "core/engine/terrain.h"
#include "core/query/words.h"
#include "core/walk/walk_narrator.h"

#include <utility>

namespace pathlight::walk {

Logbook::Logbook(const Job& job)
    : recorder_(*job.recorder), layout_(job.terrain),
      hasOpenList_(recorder_.trace().narrator()->outline().hasOpenList),
      journey_(layout_, job.options.sight.has_value()),
      seen_(job.options.sight ? layout_.cellCount() : 0),
      shown_(std::make_shared<ZeroedArray<Shown>>(layout_.cellCount())) {}

void Logbook::enter(Cell cell, Marking entry) {
    if (entry.number != 0) {
        journey_.apply({Event::Mark, cell, entry.bits()}, 1);
        recorder_.mark(cell, entry);
    }
}

std::array<double, 2> Logbook::plotted() const {
    return hasOpenList_
               ? std::array{double(recorder_.openCount()), toReal(planCost_, recorder_.unit())}
               : std::array{double(journey_.movesOfTrial()), toReal(cost_, recorder_.unit())};
}

void Logbook::change(Point cell, Weight old, Weight weight, bool isBelieved) {
    const Cell place = layout_.cell(cell);
    if (journey_.isFoggy() && seen_[place]) {
        enter(place, journey_.veiling(place, !isBelieved));
    }
    recorder_.change(cell, old, weight);
}

void Logbook::skip(Point cell) {
    recorder_.mark(layout_.cell(cell), {Skipped});
}

void Logbook::see(Point cell, bool surprises) {
    surprises_ += surprises ? 1 : 0;
    if (journey_.isFoggy()) {
        const Cell place = layout_.cell(cell);
        seen_[place] = true;
        enter(place, journey_.veiling(place, false));
    }
}

void Logbook::looked(Cell walker) {
    if (surprises_ > 0) {
        recorder_.mark(walker, {Looked, std::exchange(surprises_, 0)});
    }
}

void Logbook::move(Cell to, Cost cost) {
    cost_ += cost;
    planCost_ -= cost;
    journey_.apply({Event::Act, to, Journey::Move}, 1);
    recorder_.move(to, cost_, plotted());
}

void Logbook::act(Cell walker, Marking deed) {
    journey_.apply({Event::Act, walker, deed.bits()}, 1);
    recorder_.act(walker, deed, plotted());
}

void Logbook::beginTrial(Cell start) {
    cost_ = 0;
    act(start, {Journey::Trial, std::uint32_t(journey_.movesOfTrial())});
}

void Logbook::expand(Cell cell, Cost key) {
    recorder_.expand(Side::Forward, cell, key);
    (*shown_)[cell].state = CellState::Expanded;
}

void Logbook::planned(std::span<const Point> plan, Cost cost, std::string_view how) {
    planCost_ = cost;
    Note note{.cue = step::planned,
              .sentence = words::fill("%1 The plan costs %2.",
                                      {how, words::amount(toReal(cost, recorder_.unit()))})};
    Shape& shape = note.shapes.emplace_back(Shape{Role::Plan, bendsOf(plan)});
    shape.spots.shrink_to_fit();
    recorder_.require(sizeof(Note) + sizeof(Shape) + note.sentence.capacity() +
                      shape.spots.size() * sizeof(Spot));
    recorder_.tell(std::move(note), plotted());
}

void Logbook::set(Cell cell, unsigned index, Cost value) {
    for (const Marking half : journey_.setting(cell, index, value)) {
        enter(cell, half);
    }
}

void Logbook::show(Cell cell, CellState state, Cost shade) {
    Shown& shown = (*shown_)[cell];
    shade = state == CellState::Expanded ? shade : shown.shade;
    recorder_.restate(cell, shown.state, state, shade - shown.shade);
    shown = {shade, state};
}

void Logbook::touch(Cell cell) {
    enter(cell, journey_.touching(cell));
}

void Logbook::keepNodes() {
    LastState last{[shown = shown_](NodeId node) { return (*shown)[node].state; },
                   [shown = shown_](NodeId node) { return Way{.g = (*shown)[node].shade}; },
                   {}};
    for (Cell cell = 0; cell < layout_.cellCount(); ++cell) {
        if (state(cell) == CellState::Open) {
            last.openList.push_back(cell);
        }
    }
    recorder_.keep(Side::Forward, std::move(last));
}

void Logbook::keepJourney(Grid truth) {
    recorder_.keep({std::move(journey_), std::move(truth)});
}

} // namespace pathlight::walk
