#include "ui/playback/timescale.h"

#include <algorithm>

namespace pathlight {

std::int64_t Timescale::lastStep() const {
    if (active_.outline().walks) {
        return stepAt({lastMove(), 1});
    }
    std::int64_t last = 0;
    for (const auto& pane : runs_.panes()) {
        last = std::max(last, pane->run().lastStep());
    }
    return last;
}

std::int64_t Timescale::lastMove() const {
    std::int64_t last = active_.lastMove();
    for (const auto& pane : runs_.panes()) {
        last = std::max(last, active_.output().done ? pane->run().lastMove() : 0);
    }
    return last;
}

std::int64_t Timescale::stepAt(RunView::Place place) const {
    const std::int64_t beyond = std::min(place.moves, lastMove()) - active_.lastMove();
    return beyond > 0                                              ? active_.lastStep() + beyond
           : place.moves == active_.lastMove() && place.share == 1 ? active_.lastStep()
                                                                   : active_.stepAt(place);
}

RunView::Place Timescale::placeOf(std::int64_t step) const {
    const std::int64_t beyond = step - active_.lastStep();
    return beyond > 0 ? RunView::Place{active_.lastMove() + beyond, 1} : active_.placeOf(step);
}

} // namespace pathlight
