#pragma once

#include "core/search/run.h"
#include "core/trace/playhead.h"

namespace pathlight {

// A run at one moment of its playback. This is all that the window and the exports know of a run:
// whatever depends on the algorithm comes from that algorithm's narrator. It keeps the answer back
// until playback reaches it.
class RunView {
public:
    enum class Stride : std::uint8_t { Step, Line, Layer, Move, Replan };

    // A moment of a walk, in terms that all walks share.
    struct Place {
        std::int64_t moves = 0;
        double share = 0; // of the steps between that move and the next, from 0 to 1
    };

    // What one side of the search knows of a node.
    struct Node {
        Spot spot;
        Side side = Side::Forward;
        CellState state = CellState::Unseen;
        std::optional<Spot> parent = {};
        Values values = {}; // named by the outline
    };

    // Something that happens to a cell.
    struct Happening {
        std::int64_t step;
        Side side;
        const char* what; // such as "opened"
    };

    explicit RunView(std::shared_ptr<const Narrator> narrator) : narrator_(std::move(narrator)) {}
    // For a run that has begun.
    explicit RunView(const Run::Output& output);

    // Takes in what the run has produced since the last call.
    void update(Run::Output output);
    [[nodiscard]] const Run::Output& output() const { return output_; }
    // For making another view of the same run.
    [[nodiscard]] const std::shared_ptr<const Narrator>& narrator() const { return narrator_; }
    [[nodiscard]] const Outline& outline() const { return narrator_->outline(); }

    // Time.

    [[nodiscard]] std::int64_t step() const;
    [[nodiscard]] std::int64_t lastStep() const { return extent_.lastStep; } // so far
    // The steps that come before the first expansion, such as those that show its tables.
    [[nodiscard]] std::int64_t leadIn() const;
    // Of a table that the run is waiting for.
    [[nodiscard]] Headway headway() const { return output_.done ? Headway{} : extent_.headway; }
    // Differs whenever the moment does.
    [[nodiscard]] std::pair<std::int64_t, std::size_t> moment() const;
    [[nodiscard]] bool isBetweenSteps() const;
    // False if `maxEvents` were too few to get there.
    bool seek(std::int64_t step, std::size_t maxEvents = Playhead::noLimit);
    [[nodiscard]] bool offers(Stride stride) const;
    // To the next or the previous line of pseudocode, or end of a layer, a move or a plan. False,
    // with no move, where only whole steps make sense.
    bool move(Stride stride, bool forward);
    // False at a step that the trace had no room for. Nothing of the search is shown there.
    [[nodiscard]] bool isRecorded() const { return !isMissing_; }

    // A walk's time, in the moves of all its trials.

    [[nodiscard]] std::int64_t lastMove() const { return extent_.lastMove; } // so far
    [[nodiscard]] Place placeOf(std::int64_t step) const;
    // The last step for a place beyond the end.
    [[nodiscard]] std::int64_t stepAt(Place place) const;
    // Where the walker stands, if there is a journey.
    [[nodiscard]] std::optional<Point> walker() const;
    // Null unless it is a walk, at a step that was recorded.
    [[nodiscard]] const Journey* journey() const {
        return playhead_ && !isMissing_ ? playhead_->journey() : nullptr;
    }

    // What to say and to draw.

    [[nodiscard]] const Note& note() const;
    // The number of the line of pseudocode that the run is at.
    [[nodiscard]] std::optional<std::size_t> line() const;
    // The result's, once playback has reached it; until then, how far the run has come.
    [[nodiscard]] Caption caption(bool withTime = true) const;
    // From the bottom up.
    [[nodiscard]] std::vector<const Shape*> shapes() const;
    // Null until playback reaches it.
    [[nodiscard]] const Result* result() const;
    // Whether the run ends with a path for the rover to drive, be that reached or not.
    [[nodiscard]] bool hasPath() const;
    // The map as it is at this moment. Null until the run has begun.
    [[nodiscard]] const Grid* grid() const { return playhead_ ? &playhead_->grid() : nullptr; }
    [[nodiscard]] std::vector<Trace::Sample> samples() const;

    // The nodes.

    // Null before the first step, when there is only the map to see, and for a run with no nodes.
    // It is for painters, which read the states of many cells at once.
    [[nodiscard]] const Playhead* search() const;
    // Unseen where `search` is null.
    [[nodiscard]] Node node(Point cell, Side side) const;
    // That of the side whose colour it has: open over expanded, and else backward over forward.
    [[nodiscard]] Node node(Point cell) const;
    [[nodiscard]] std::vector<std::string> spell(const Node& node) const {
        return narrator_->spell(node.values);
    }
    // The ways by which each side has reached it.
    [[nodiscard]] std::vector<Shape> trailsTo(Point cell) const;
    [[nodiscard]] std::int64_t openCount() const;
    // The first `limit` of each side, in the order in which they will be taken.
    [[nodiscard]] std::vector<Node> openList(std::size_t limit) const;
    // The cells that have become open or ceased to be, in the events since that position.
    [[nodiscard]] std::vector<std::pair<Point, Side>> changesSince(std::size_t position) const;
    // The g at which shading should reach its last colour.
    [[nodiscard]] double highestG() const;

    // In all that has been published, up to `limit`.
    [[nodiscard]] std::vector<Happening> history(Point cell, std::size_t limit) const;
    // The step at which a cell is next expanded after this step, or failing that, first was.
    [[nodiscard]] std::optional<std::int64_t> expansionOf(Point cell, std::int64_t after) const;

    // For the tools of core/study. Null until the run has begun.
    [[nodiscard]] const Playhead* playhead() const { return playhead_.get(); }

private:
    [[nodiscard]] Node nodeOf(NodeId id, Side side) const;
    // The step of a move that the events hold, and the last before the next move.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> stepsOf(std::int64_t move) const;
    [[nodiscard]] const Note& told() const;
    void addOtherNodes(std::vector<Shape>& shapes) const;

    std::shared_ptr<const Narrator> narrator_;
    Run::Output output_;
    Trace::Extent extent_;
    std::vector<Shape> fixtures_;
    std::unique_ptr<Playhead> playhead_;
    std::int64_t wanted_ = 0;
    bool isMissing_ = false;
    bool cameByLine_ = false;
    mutable std::optional<Note> told_; // made when first asked for at this moment
};

} // namespace pathlight
