#pragma once

#include "ui/playback/pane.h"

#include <functional>
#include <memory>
#include <vector>

namespace pathlight {

// The panes, and what their runs share: the map, its tables, the room for traces and the overlay.
class Runs {
public:
    // `wake` is called, on a worker's thread, when a pane has something new to show.
    explicit Runs(std::function<void()> wake) : wake_(std::move(wake)) {}
    Runs(const Runs&) = delete;
    Runs& operator=(const Runs&) = delete;
    ~Runs();

    [[nodiscard]] const std::vector<std::unique_ptr<Pane>>& panes() const { return panes_; }
    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] Overlay overlay() const { return overlay_; }

    // For the runs that begin from now on.
    void setMap(const Map& map);
    // One pane for each of the options. Unless `everything` is to begin anew, a pane that has those
    // already keeps its run. False if nothing changed.
    bool start(const std::vector<Options>& options, bool everything);
    void startScript(std::size_t index, const Run::Script& script, const QString& title);
    void showOverlay(Overlay overlay);
    void stop();

    // These do what Pane's do, to every pane.
    void rerun();
    bool catchUp(RunView::Place place);
    void takeOver();

    [[nodiscard]] bool isRerunning() const;
    // Every run is over, though that may not have been collected yet.
    [[nodiscard]] bool isReady() const;
    [[nodiscard]] bool isSearching() const;
    [[nodiscard]] bool isMoving() const;
    // As while it was preparing, so that it has no search to play.
    [[nodiscard]] bool isAnyStoppedEmpty() const;

private:
    [[nodiscard]] Run::Request requestFor(const Options& options) const;

    std::function<void()> wake_;
    Map map_;
    std::shared_ptr<SharedTerrain> terrain_;
    std::shared_ptr<TraceBudget> budget_;
    Overlay overlay_ = Overlay::None;
    std::vector<std::unique_ptr<Pane>> panes_;
};

} // namespace pathlight
