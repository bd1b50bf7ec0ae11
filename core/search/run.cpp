#include "core/search/run.h"

#include "core/map/changes.h"
#include "core/prepare/ground.h"
#include "core/search/any_angle.h"
#include "core/search/conclusion.h"
#include "core/search/failure.h"
#include "core/trace/recorder.h"

namespace pathlight {

std::shared_ptr<const Terrain> SharedTerrain::get() {
    const std::scoped_lock lock(latest_->mutex);
    std::optional<LiveTerrain>& terrain = latest_->terrain;
    if (terrain && (*terrain)->grid().sameSize(grid_)) {
        terrain->update(grid_);
    } else {
        terrain.emplace(grid_); // which lets go of the old one first
    }
    return terrain->shared();
}

Run::Request suitedToAlgorithm(Run::Request request) {
    if (!request.markers.changes.empty() && !findAlgorithm(request.options.algorithm).walks) {
        Map last = afterChanges({request.terrain->grid(), std::move(request.markers)});
        request.terrain = std::make_shared<SharedTerrain>(std::move(last.grid));
        request.markers = std::move(last.markers);
    }
    return request;
}

Run::Run(Request request)
    : request_(suitedToAlgorithm(std::move(request))),
      narrator_(request_.script ? request_.script->narrator : narratorFor(request_.options)) {}

template <class Value>
void Run::set(Value Output::*part, std::type_identity_t<Value> value) {
    const std::scoped_lock lock(mutex_);
    output_.*part = std::move(value);
}

Run::Output Run::output() const {
    const std::scoped_lock lock(mutex_);
    return output_;
}

void Run::execute(const std::stop_token& stop) {
    try {
        search(stop);
        set(&Output::done, true);
    } catch (...) {
        fail(std::current_exception());
    }
}

void Run::fail(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::bad_alloc&) {
        set(&Output::outOfMemory, true);
    } catch (...) {
        set(&Output::error, failureText(failure));
    }
    set(&Output::done, true);
}

void Run::search(const std::stop_token& stop) {
    const auto& [terrain, markers, options, budget, script] = request_;
    Solver solver(terrain->get());
    const auto trace =
        std::make_shared<Trace>(Map{terrain->grid(), markers}, settled(options), narrator_, budget);
    set(&Output::trace, trace);
    std::shared_ptr<const Terrain> ground;
    if (const Body& body = narrator_->outline().body; !body.isSmall()) {
        ground = groundFor(*solver.terrain(), body, Deadline(noTimeLimit, stop));
        set(&Output::ground, ground);
    }

    Recorder recorder(*trace);
    const auto result = std::make_shared<const Result>(
        script ? script->run(recorder, stop) : solver.solve(markers, options, stop, &recorder));
    recorder.publish();
    const auto conclude = [&, weighted = (ground ? ground : solver.terrain())->weighted()](
                              const Result* shortest) {
        set(&Output::conclusion, std::make_shared<const Note>(conclusionOf(
                                     *narrator_, {*result, shortest, request_.markers, weighted})));
    };
    conclude(nullptr);
    set(&Output::result, result);

    if (result->found() && !result->walk && !result->searched().optimal &&
        !findAlgorithm(options.algorithm).visitsStations) {
        if (const Result shortest = solver.solve(markers, yardstickFor(options), stop);
            shortest.found()) {
            conclude(&shortest);
        }
    }
    if (result->found() && !result->optimal) {
        if (const std::optional<Result> shortest =
                shortestAtAnyAngle(solver, markers, options, stop)) {
            Note conclusion = *output().conclusion;
            holdAgainstAnyAngle(conclusion, *result, *shortest);
            set(&Output::conclusion, std::make_shared<const Note>(std::move(conclusion)));
        }
    }
}

Run::Output runToEnd(Run::Request request) {
    Run run(std::move(request));
    run.execute({});
    Run::Output output = run.output();
    if (output.outOfMemory) {
        throw std::bad_alloc();
    }
    if (!output.result) {
        throw InputError(output.error);
    }
    return output;
}

} // namespace pathlight
