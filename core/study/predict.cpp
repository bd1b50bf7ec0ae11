#include "core/study/predict.h"

#include "core/query/words.h"
#include "core/study/search_rules.h"

namespace pathlight {

std::optional<Prediction> predict(const RunView& run, Point guess) {
    const Playhead* playhead = run.playhead();
    const std::optional<Event> next =
        playhead && run.isRecorded() ? playhead->next() : std::nullopt;
    if (!next || next->kind() != Event::Expand) {
        return std::nullopt;
    }
    const Trace& trace = playhead->trace();
    const Side side = next->side();
    const Point answer = trace.layout().point(next->node());
    const auto stateOf = [&](Point cell) {
        return playhead->grid().contains(cell) ? playhead->state(cell, side) : CellState::Unseen;
    };
    const auto numbersOf = [&](Point cell) {
        const Narrator& narrator = *trace.narrator();
        return words::cell(cell) +
               (stateOf(cell) == CellState::Open
                    ? " has " + narrator.spellKey(
                                    narrator.values(*playhead, trace.layout().cell(cell), side))
                : stateOf(cell) == CellState::Expanded ? " has been expanded already"
                                                       : " is not open");
    };

    const bool canTie = run.outline().keysCanTie;
    const bool ties =
        canTie && stateOf(guess) == CellState::Open &&
        playhead->key(guess, side) <= playhead->key(answer, side) + tieTolerance(trace.options());
    const char* reply = guess == answer ? "Right: %1."
                        : ties          ? "Right: %1. It ties with %3, which this run takes first."
                        : canTie        ? "No: %1, but %2."
                                        : "No: %1, but %2 and is on top of the stack.";
    return Prediction{
        guess == answer || ties, answer,
        words::fill(reply, {numbersOf(guess), numbersOf(answer), words::cell(answer)})};
}

std::string hintAfter(const RunView& run, std::int64_t step) {
    if (!run.outline().keysCanTie) {
        return "The stack gets neighbours in the order N, E, S, W, then any of NE, SE, SW, NW.";
    }
    if (!run.playhead() || !run.playhead()->trace().options().bidirectional) {
        return {};
    }
    return std::max<std::int64_t>(step - run.leadIn(), 0) % 2 == 0 ? "It is the start's turn."
                                                                   : "It is the end's turn.";
}

} // namespace pathlight
