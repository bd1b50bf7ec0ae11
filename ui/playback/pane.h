#pragma once

#include "core/search/worker.h"
#include "ui/playback/motion.h"

#include <QString>

#include <future>

namespace pathlight {

// One run of the current map: the worker that searches, and the view of what it has sent.
class Pane {
public:
    // `wake` is called, on a worker's thread, when there is something new to show.
    explicit Pane(std::function<void()> wake) : wake_(std::move(wake)) {}

    // Forgets the old run at once. Follow it with `showOverlay`.
    void start(const Run::Request& request, const QString& title);
    // Begins another run, but goes on showing the old one until `takeOver`.
    void rerun(const Run::Request& request);
    [[nodiscard]] bool isRerunning() const { return coming_ != nullptr; }
    // Brings the new run's view a little nearer to this place. True once it can take over there.
    bool catchUp(RunView::Place place);
    void takeOver();
    void stop() { searcher_.stop(); }
    void showOverlay(Overlay overlay);
    // True if the run has moved on.
    bool collect();
    // Why the overlay could not be measured, told once.
    QString takeOverlayFailure() { return std::exchange(overlayFailure_, {}); }
    // Begins to stop and to free everything, so that the panes can do so side by side.
    void close();

    [[nodiscard]] const Run::Request& request() const { return request_; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] RunView& run() { return *view_; }
    [[nodiscard]] const RunView& run() const { return *view_; }
    [[nodiscard]] const std::shared_ptr<const Field>& field() const { return field_; }
    [[nodiscard]] Motion& motion() { return motion_; }
    [[nodiscard]] const Motion& motion() const { return motion_; }
    // Whether the run is over, though that may not have been collected yet.
    [[nodiscard]] bool isReady() const { return run_->output().done; }

private:
    [[nodiscard]] std::shared_ptr<RunView> launch(const Run::Request& request);

    std::function<void()> wake_;
    Run::Request request_;
    QString title_;
    std::shared_ptr<Run> run_;
    std::shared_ptr<RunView> view_;
    std::shared_ptr<RunView> coming_;
    Motion motion_;
    std::future<std::shared_ptr<const Field>> comingField_;
    std::shared_ptr<const Field> field_;
    bool fieldTooLarge_ = false;
    QString overlayFailure_;
    Worker searcher_;
    Worker overlayWorker_;
};

} // namespace pathlight
