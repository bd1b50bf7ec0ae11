#include "core/trace/navigate.h"

namespace pathlight {
namespace {

bool hasLine(Event event) {
    return event.kind() != Event::High && event.kind() != Event::Reopen &&
           event.kind() != Event::Forget;
}

// Whether the step after this one belongs to another layer.
bool endsLayer(Playhead& playhead) {
    const Trace& trace = playhead.trace();
    const std::optional<Event> current = playhead.current();
    if (!current || playhead.position() == trace.published().events) {
        return true;
    }
    const Event next = trace.event(playhead.position());
    if (trace.algorithm().order == Order::Deepening) {
        return !playhead.parent(trace.terrain().point(next.cell()));
    }
    const auto keyOf = [&](Event event) {
        return playhead.key(trace.terrain().point(event.cell()), event.side());
    };
    // Two sides take turns, so there the layer is the forward side's.
    if (next.side() == Side::Backward) {
        return false;
    }
    const std::int64_t step = playhead.step();
    playhead.seekStep(current->side() == Side::Backward ? step - 1 : step);
    const Event last = *playhead.current();
    playhead.seekStep(step);
    return keyOf(last) != keyOf(next);
}

} // namespace

void moveByLine(Playhead& playhead, bool forward) {
    const Trace& trace = playhead.trace();
    const std::size_t end = trace.published().events;
    std::size_t position = playhead.position();
    do {
        if (position == (forward ? end : 0)) {
            break;
        }
        position += forward ? 1 : -1;
    } while (position > 0 && !hasLine(trace.event(position - 1)));
    playhead.seekPosition(position);
    if (playhead.step() == 0) {
        playhead.seekStep(0); // opening the starts is one line
    }
}

void moveByLayer(Playhead& playhead, bool forward) {
    do {
        playhead.seekStep(playhead.step() + (forward ? 1 : -1));
    } while (!endsLayer(playhead));
}

std::vector<Moment> history(const Trace& trace, Point point, std::size_t limit) {
    const Cell cell = trace.terrain().cell(point);
    const std::size_t end = trace.published().events;
    std::vector<Moment> moments;
    std::int64_t step = 0;
    for (std::size_t position = 0; position < end && moments.size() < limit; ++position) {
        const Event event = trace.event(position);
        step += event.beginsStep() ? 1 : 0;
        if (event.cell() == cell && event.kind() <= Event::Expand) {
            constexpr std::array cues{Cue::Open, Cue::Improve, Cue::Expand};
            moments.push_back({cues[event.kind()], event.side(), step});
        }
    }
    return moments;
}

std::optional<std::int64_t> expansionOf(const Trace& trace, Point point, std::int64_t after) {
    std::optional<std::int64_t> first;
    for (const Moment& moment : history(trace, point, Playhead::noLimit)) {
        if (moment.cue == Cue::Expand) {
            if (moment.step > after) {
                return moment.step;
            }
            first = first.value_or(moment.step);
        }
    }
    return first;
}

} // namespace pathlight
