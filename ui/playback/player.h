#pragma once

#include "ui/document/document.h"
#include "ui/playback/timescale.h"

#include <QElapsedTimer>
#include <QTimer>

namespace pathlight {

using Stride = RunView::Stride;

// Plays the runs of the document's panes by one clock, at which all walkers keep to the same move.
// Everything that shows a run redraws on `frame`, and no timer runs while nothing changes.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double instant = std::numeric_limits<double>::infinity();

    struct Scripted {
        QString title;
        Run::Script script;
    };

    explicit Player(Document& document);

    [[nodiscard]] std::size_t paneCount() const { return runs_.panes().size(); }
    [[nodiscard]] const Pane& pane(std::size_t index) const { return *runs_.panes()[index]; }
    // The pane that the panels describe.
    [[nodiscard]] std::size_t activeIndex() const { return active_; }
    [[nodiscard]] const Pane& activePane() const { return pane(active_); }
    void activate(std::size_t index);
    // The active pane stays so, unless it is this one.
    void closePane(std::size_t index);
    // Shows these in place of the panes' own searches, until the next change.
    void runScripts(const std::vector<Scripted>& scripts);
    [[nodiscard]] Overlay overlay() const { return runs_.overlay(); }
    void showOverlay(Overlay overlay);

    [[nodiscard]] std::int64_t step() const;
    [[nodiscard]] std::int64_t lastStep() const { return timescale().lastStep(); }
    [[nodiscard]] bool isPlaying() const { return playing_; }
    [[nodiscard]] bool isSearching() const { return runs_.isSearching(); }
    // Every run is over, and every pane shows the clock's step.
    [[nodiscard]] bool isSettled() const { return settled_; }
    // Whether cells appear with a motion, and the rover drives the paths that are found.
    [[nodiscard]] bool hasMotion() const { return hasMotion_; }
    void setMotion(bool on);

    [[nodiscard]] bool isWalking() const { return activePane().run().outline().walks; }
    // These count in the moves of a walk.
    [[nodiscard]] std::int64_t move() const { return place().moves; }
    [[nodiscard]] std::int64_t lastMove() const { return timescale().lastMove(); }
    void seekMove(std::int64_t move);
    // The move at which an edit is now a change. Without one, it goes into the map itself.
    [[nodiscard]] std::optional<std::int64_t> editMove() const;
    // The move after which the map is as the active pane shows it.
    [[nodiscard]] std::int64_t shownMove() const;
    // The grid that an edit is made on: the map, with the changes that the active pane has met.
    [[nodiscard]] Grid shownGrid() const;
    // The map has other changes now, and the walks still show the old ones.
    [[nodiscard]] bool isCatchingUp() const { return runs_.isRerunning(); }
    // Keeps a walker that is playing from moving on.
    void hold(bool holds) { held_ = holds; }

    void play();
    void pause();
    void seek(std::int64_t step);
    void seekEnd();
    void advance(bool forward);
    // A route keeps its best so far.
    void stopSearching();

    // The one that was set, if the active pane offers it.
    [[nodiscard]] Stride stride() const {
        return activePane().run().offers(stride_) ? stride_ : Stride::Step;
    }
    void setStride(Stride stride);
    // In steps a second, or moves in a walk. Until one is set, each pane's run takes a few seconds
    // to end.
    [[nodiscard]] double speed() const;
    void setSpeed(double speed);

    void requestFrame();

signals:
    void frame();
    void restarted(); // some run was replaced
    void activeChanged();
    void notice(const QString& text);

private:
    void restart(bool everything);
    // Gives the walks their new changes, and keeps their place.
    void carryOn();
    void catchUp();
    void wake(); // from any thread
    void startGrace();
    void scheduleTick();
    void tick();
    void runClock(double seconds);
    void walkOn(double seconds);
    // True if every pane got there in the time that a frame has.
    bool seekPanes();
    void animate(double seconds);
    [[nodiscard]] Timescale timescale() const { return {runs_, active_}; }
    [[nodiscard]] RunView::Place place() const { return timescale().placeOf(step()); }
    [[nodiscard]] std::int64_t stepOfPane(std::size_t index) const;
    void keepWalkedToClock();
    [[nodiscard]] bool isAtEnd() const;

    Document& document_;
    Runs runs_;
    std::size_t active_ = 0;

    double clock_ = 0;
    double walked_ = 0; // moves, while a walk plays; the first half of each goes to planning
    bool held_ = false;
    bool pinned_ = false;     // to the last step, wherever that moves
    bool insideStep_ = false; // the active pane has moved by lines
    bool playing_ = false;
    bool settled_ = false;
    bool jumped_ = false;
    bool frameWanted_ = false;
    bool graceGiven_ = false;
    bool hasMotion_ = true;
    bool followsEdits_ = false; // it is at the last step because it was before an edit
    std::optional<double> speed_;
    std::optional<double> pace_; // the speed of walks
    Stride stride_ = Stride::Step;
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

} // namespace pathlight
