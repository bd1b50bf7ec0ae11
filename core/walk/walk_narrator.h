// Tells what all walks share: the moves, the changes, the looking and the plans.
#pragma once

#include "core/trace/playhead.h"

namespace pathlight::walk {

namespace step {
constexpr Cue change = "change";
constexpr Cue look = "look";
constexpr Cue plan = "plan";
constexpr Cue planned = "planned";
constexpr Cue move = "move";
constexpr Cue trial = "trial";
} // namespace step

class WalkNarrator : public Narrator {
public:
    // For settled options. `planner` has what the planner adds: its lines come between looking and
    // moving.
    WalkNarrator(Options options, Outline planner);

    [[nodiscard]] Note tell(const Playhead& playhead) const override;
    [[nodiscard]] Note tellLine(const Playhead& playhead) const override;
    [[nodiscard]] Note conclude(const Ending& ending) const override;
    [[nodiscard]] std::string whyNotShortest(const Ending& ending) const override;
    [[nodiscard]] std::optional<double> highestG(const Result& result) const override;
    // A layer ends with each plan.
    [[nodiscard]] bool endsLayer(Playhead& playhead) const override;

protected:
    // The cue, the sentence and any shapes for an event that is the planner's. With `isWholeStep`
    // it began the step, and all that followed is to be told too.
    [[nodiscard]] virtual Note tellPlanning(const Playhead& playhead, Event event,
                                            bool isWholeStep) const = 0;
    // Goes on from "Moved to (3,4)".
    [[nodiscard]] virtual std::string whyThisMove(const Playhead& playhead) const;
    // Such as "3 replans".
    [[nodiscard]] virtual std::string roundsOf(const Journey& journey) const;
    [[nodiscard]] virtual std::string roundsOf(const Walked& walked) const;

    static double realOf(const Playhead& playhead, Cost cost) {
        return toReal(cost, playhead.trace().unit());
    }
    static std::string nameOf(const Playhead& playhead, NodeId node) {
        return pathlight::nameOf(playhead.trace().spotOf(node));
    }

    Options options_;

private:
    [[nodiscard]] Note narrate(const Playhead& playhead, bool isWholeStep) const;
    [[nodiscard]] Note wordsFor(const Playhead& playhead, Event event, bool isWholeStep) const;
    [[nodiscard]] std::string opening() const;
    [[nodiscard]] std::string happenings(const Playhead& playhead) const;
    [[nodiscard]] Caption judge(const Result& result) const;
};

} // namespace pathlight::walk
