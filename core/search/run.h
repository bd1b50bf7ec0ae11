#pragma once

#include "core/search/solver.h"
#include "core/trace/trace.h"

#include <functional>

namespace pathlight {

// A grid's terrain, built by the first worker that needs it.
class SharedTerrain {
public:
    explicit SharedTerrain(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    std::shared_ptr<const Terrain> get();

private:
    const Grid grid_;
    std::mutex mutex_;
    std::shared_ptr<const Terrain> terrain_;
};

// One recorded search, which one thread carries out while another looks on. Each run is an object
// of its own, so whoever has let go of it can never be handed its results.
class Run {
public:
    // Something to record in place of the solver's own search.
    using Script = std::function<Result(Recorder&, std::stop_token)>;

    struct Request {
        std::shared_ptr<SharedTerrain> terrain;
        Markers markers;
        Options options;
        std::shared_ptr<TraceBudget> budget;
        Script script;
    };

    // Each part is null until it is known.
    struct Progress {
        std::shared_ptr<const Trace> trace;
        std::shared_ptr<const Result> result;
        std::shared_ptr<const Result> shortest; // for a path that is not sure to be the shortest
        std::string error;                      // why there will be no result
        bool outOfMemory = false;
        bool done = false;
    };

    explicit Run(Request request) : request_(std::move(request)) {}

    // Never throws: a failure shows in the progress.
    void execute(const std::stop_token& stop);
    // Ends a run that cannot be carried out.
    void fail(const std::exception_ptr& failure);
    [[nodiscard]] Progress progress() const;

private:
    void search(const std::stop_token& stop);
    template <class Value>
    void set(Value Progress::*part, std::type_identity_t<Value> value);

    const Request request_;
    mutable std::mutex mutex_;
    Progress progress_;
};

} // namespace pathlight
