#include "core/study/predict.h"

#include "core/study/guided_search.h"

namespace pathlight {
namespace {

Prediction::Candidate candidate(const Playhead& playhead, Point point, Side side) {
    if (!playhead.trace().terrain().grid().contains(point) ||
        playhead.state(point, side) == CellState::Unseen) {
        return {point};
    }
    return {point, playhead.state(point, side), playhead.g(point, side), playhead.h(point, side),
            playhead.key(point, side)};
}

} // namespace

bool canPredict(const Playhead& playhead) {
    return playhead.position() < playhead.trace().published().events &&
           playhead.trace().event(playhead.position()).kind() == Event::Expand;
}

std::optional<Prediction> predict(const Playhead& playhead, Point guess) {
    if (!canPredict(playhead)) {
        return std::nullopt;
    }
    const Trace& trace = playhead.trace();
    const Event next = trace.event(playhead.position());
    const Side side = next.side();
    const auto guessed = candidate(playhead, guess, side);
    const auto answer = candidate(playhead, trace.terrain().point(next.cell()), side);

    const Order order = trace.algorithm().order;
    const bool ties = order != Order::Stack && order != Order::Deepening &&
                      guessed.state == CellState::Open &&
                      guessed.key <= answer.key + tieTolerance(trace.options());
    return Prediction{guess == answer.point || ties, side, guessed, answer};
}

} // namespace pathlight
