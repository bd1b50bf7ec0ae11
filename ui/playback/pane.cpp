#include "ui/playback/pane.h"

#include "core/search/failure.h"

namespace pathlight {

void Pane::start(const Run::Request& request, const QString& title) {
    close();
    request_ = request;
    title_ = title;
    motion_ = {};
    run_ = std::make_shared<Run>(request);
    view_ = std::make_shared<RunView>(run_->narrator());
    searcher_.start(
        [run = run_, wake = wake_](const std::stop_token& stop) {
            run->execute(stop);
            wake();
        },
        [run = run_, wake = wake_](const std::exception_ptr& failure) {
            run->fail(failure);
            wake();
        });
}

void Pane::close() {
    searcher_.stop();
    overlayWorker_.stop();
    searcher_.discard(std::move(run_));
    searcher_.discard(std::move(view_));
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
    view_->update(std::move(output));
    return state() != before;
}

} // namespace pathlight
