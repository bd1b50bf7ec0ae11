// Tells a search that takes cells from an open list. An algorithm gives it the words in which it
// differs, and overrides the rest if it does more.
#pragma once

#include "core/trace/playhead.h"

namespace pathlight {

// The values that a search shows for a cell. The last is what it sorts by.
enum class Shows : std::uint8_t { Depth, G, GAndH, GHAndF };

// These lines, and below them those that try the way to a neighbour from the cell of this name.
std::vector<PseudocodeLine> relaxing(std::vector<PseudocodeLine> lines,
                                     const std::string& from = "current");

// In a sentence, %1 is a cell, %2 the value that it is sorted by, and %3 its parent.
struct Wording {
    Shows shows = Shows::G;
    std::string noun = "cell"; // for a node, where they are counted

    // For a run that tells some steps before it searches: their lines, and what to say at step 0.
    std::vector<PseudocodeLine> before = {};
    std::string opening = {};

    std::string start = "open the start, with g = 0";
    std::string loop = "while a cell is open:";
    std::string take; // names the cell "current"
    std::vector<PseudocodeLine> onwards = relaxing({{"for each neighbour not expanded:"}});
    // When two searches that have met may stop: as pseudocode, and as the reason that they did.
    std::string stop = {};
    std::string stopped = "no way that is still open can beat their best meeting";

    std::string taking; // goes on from "Took"
    std::string improving = "The way to %1 through %3 is cheaper, so it now has %2.";
    std::string improved = "found a cheaper way to %1"; // here %1 is a number of cells
    bool keysCanTie = true;

    // Why it can miss the shortest path with any heuristic, on a map without weights and with.
    std::string cause = {};
    std::string causeOnWeights = cause;
};

class SearchNarrator : public Narrator {
public:
    // For settled options.
    SearchNarrator(Options options, Wording wording);

    [[nodiscard]] Note tell(const Playhead& playhead) const override;
    [[nodiscard]] Note tellLine(const Playhead& playhead) const override;
    [[nodiscard]] Note conclude(const Ending& ending) const override;
    [[nodiscard]] std::string whyNotShortest(const Ending& ending) const override;

    [[nodiscard]] Values values(const Playhead& playhead, NodeId node, Side side) const override;
    [[nodiscard]] std::vector<std::string> spell(const Values& values) const override;
    [[nodiscard]] std::string spellKey(const Values& values) const override;
    [[nodiscard]] std::optional<double> highestG(const Result& result) const override;
    [[nodiscard]] bool endsLayer(Playhead& playhead) const override;

protected:
    // The line that a Mark event stands for.
    [[nodiscard]] virtual Note tellMark(const Playhead& playhead, Event mark) const;
    // Why this step's cell was taken.
    [[nodiscard]] virtual std::string taking(const Playhead& playhead, Event expansion) const;
    // What the whole step did then, such as "opened 3 cells".
    [[nodiscard]] virtual std::vector<std::string> deeds(const Playhead& playhead) const;
    virtual void addShapes(const Playhead& playhead, std::vector<Shape>& shapes) const;
    // How the run came by the path that it found.
    [[nodiscard]] virtual std::string arrival(const Result& result) const;
    // How a path that was found compares with the shortest, and how long it is.
    [[nodiscard]] virtual Caption judge(const Result& result, const Result* shortest) const;

    // A line through cells that are far apart, as it would be walked.
    [[nodiscard]] Shape alongMoves(Shape jumps) const;

    // A sentence with its places filled in for the cell of this event.
    [[nodiscard]] std::string about(const Playhead& playhead, Event event,
                                    std::string_view sentence) const;

    // Calls `visit(event, isOfThisStep)` for each of the last few thousand events, oldest first.
    static void forEachRecent(const Playhead& playhead, auto visit) {
        constexpr std::size_t recent = 6000;
        const std::size_t stepBegin = playhead.stepBegin();
        const std::size_t end = playhead.current() ? playhead.position() : 0;
        for (std::size_t i = end - std::min(end, recent); i < end; ++i) {
            visit(playhead.trace().event(i), i >= stepBegin);
        }
    }

    Options options_;
    Wording wording_;

private:
    [[nodiscard]] std::vector<PseudocodeLine> pseudocode() const;
    [[nodiscard]] std::vector<LegendEntry> legend() const;
    // These words, with the caption and the shapes of the moment.
    [[nodiscard]] Note pictured(const Playhead& playhead, Note note) const;
    [[nodiscard]] std::string opening(const Playhead& playhead) const;
    [[nodiscard]] std::string wholeStep(const Playhead& playhead, Event expansion) const;
    [[nodiscard]] Note line(const Playhead& playhead, Event expansion) const;
};

// The steps that are told before the first expansion, among so many events.
std::int64_t leadInOf(const Trace& trace, std::size_t events);

// Two searches touch at this cell, more cheaply than before.
Note meetingNote(Point cell, double cost);

} // namespace pathlight
