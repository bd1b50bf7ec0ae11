#include "core/search/run.h"

#include "core/search/failure.h"
#include "core/trace/recorder.h"

namespace pathlight {

std::shared_ptr<const Terrain> SharedTerrain::get() {
    const std::scoped_lock lock(mutex_);
    if (!terrain_) {
        terrain_ = std::make_shared<const Terrain>(grid_);
    }
    return terrain_;
}

template <class Value>
void Run::set(Value Progress::*part, std::type_identity_t<Value> value) {
    const std::scoped_lock lock(mutex_);
    progress_.*part = std::move(value);
}

Run::Progress Run::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

void Run::execute(const std::stop_token& stop) {
    try {
        search(stop);
        set(&Progress::done, true);
    } catch (...) {
        fail(std::current_exception());
    }
}

void Run::fail(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        set(&Progress::outOfMemory, true);
    } catch (...) {
        set(&Progress::error, failureText(failure));
    }
    set(&Progress::done, true);
}

void Run::search(const std::stop_token& stop) {
    const auto& [terrain, markers, options, budget, script] = request_;
    Solver solver(terrain->get());
    const auto trace = std::make_shared<Trace>(solver.terrain(), markers, options, budget);
    set(&Progress::trace, trace);

    Recorder recorder(*trace);
    const auto result = std::make_shared<const Result>(
        script ? script(recorder, stop) : solver.solve(markers, options, stop, &recorder));
    recorder.publish();
    set(&Progress::result, result);

    if (result->found() && !result->optimal && trace->algorithm().order != Order::Route) {
        if (Result shortest = solver.solve(markers, {.moves = options.moves}, stop);
            shortest.found()) {
            set(&Progress::shortest, std::make_shared<const Result>(std::move(shortest)));
        }
    }
}

} // namespace pathlight
