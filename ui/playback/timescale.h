#pragma once

#include "ui/playback/runs.h"

namespace pathlight {

// The steps that the panes' one clock counts. While the active pane walks they are its steps, and
// once its walk is over, each further move of the others is one step.
class Timescale {
public:
    Timescale(const Runs& runs, std::size_t active)
        : runs_(runs), active_(runs.panes()[active]->run()) {}

    [[nodiscard]] std::int64_t lastStep() const;
    [[nodiscard]] std::int64_t lastMove() const;
    [[nodiscard]] std::int64_t stepAt(RunView::Place place) const;
    [[nodiscard]] RunView::Place placeOf(std::int64_t step) const;

private:
    const Runs& runs_;
    const RunView& active_;
};

} // namespace pathlight
