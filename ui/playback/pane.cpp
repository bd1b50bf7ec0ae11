#include "ui/playback/pane.h"

#include "core/search/failure.h"

namespace pathlight {

void Pane::start(const Run::Request& request, const QString& title) {
    close();
    title_ = title;
    motion_ = {};
    view_ = launch(request);
}

void Pane::rerun(const Run::Request& request) {
    searcher_.stop();
    searcher_.discard(std::move(run_));
    searcher_.discard(std::move(coming_));
    coming_ = launch(request);
}

bool Pane::catchUp(RunView::Place place) {
    constexpr std::size_t mostEvents = 100'000;
    return !coming_ || !coming_->outline().walks ||
           ((coming_->output().done || coming_->lastMove() > place.moves) &&
            coming_->seek(coming_->stepAt(place), mostEvents));
}

void Pane::takeOver() {
    if (coming_) {
        searcher_.discard(std::exchange(view_, std::move(coming_)));
    }
}

std::shared_ptr<RunView> Pane::launch(const Run::Request& request) {
    request_ = request;
    run_ = std::make_shared<Run>(request);
    searcher_.start(
        [run = run_, wake = wake_](const std::stop_token& stop) {
            run->execute(stop);
            wake();
        },
        [run = run_, wake = wake_](const std::exception_ptr& failure) {
            run->fail(failure);
            wake();
        });
    return std::make_shared<RunView>(run_->narrator());
}

void Pane::close() {
    searcher_.stop();
    overlayWorker_.stop();
    searcher_.discard(std::move(run_));
    searcher_.discard(std::move(view_));
    searcher_.discard(std::move(coming_));
}

void Pane::showOverlay(Overlay overlay) {
    overlayWorker_.stop();
    comingField_ = {};
    fieldTooLarge_ = false;
    if (field_) {
        overlayWorker_.discard(std::move(field_));
    }
    if (overlay == Overlay::None) {
        return;
    }
    const auto promise = std::make_shared<std::promise<std::shared_ptr<const Field>>>();
    comingField_ = promise->get_future();
    overlayWorker_.start(
        [promise, overlay, request = request_, wake = wake_](const std::stop_token& stop) {
            auto field = measureField(overlay, *request.terrain->get(), request.markers,
                                      request.options, stop);
            promise->set_value(field ? std::make_shared<const Field>(std::move(*field)) : nullptr);
            wake();
        },
        [promise, wake = wake_](const std::exception_ptr& failure) {
            promise->set_exception(failure);
            wake();
        });
}

bool Pane::collect() {
    const auto state = [&] {
        return std::tuple(view_->lastStep(), view_->output().result.get(),
                          view_->output().conclusion.get(), view_->output().done, view_->headway());
    };
    const auto before = state();
    Run::Output output = run_->output();
    try {
        if (comingField_.valid() &&
            comingField_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            field_ = comingField_.get();
        }
    } catch (const std::bad_alloc&) {
        fieldTooLarge_ = true;
    } catch (...) {
        overlayFailure_ = QString::fromStdString(failureText(std::current_exception()));
    }
    output.outOfMemory = output.outOfMemory || fieldTooLarge_;
    (coming_ ? coming_ : view_)->update(std::move(output));
    return state() != before;
}

} // namespace pathlight
