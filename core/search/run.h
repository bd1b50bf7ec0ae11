#pragma once

#include "core/search/solver.h"
#include "core/trace/trace.h"

#include <functional>

namespace pathlight {

// A grid's terrain, built or brought up to date by the first worker that needs it.
class SharedTerrain {
public:
    // Given that of the grid before an edit, the two take turns with one terrain and its tables.
    explicit SharedTerrain(Grid grid, const SharedTerrain* earlier = nullptr)
        : grid_(std::move(grid)), latest_(earlier ? earlier->latest_ : std::make_shared<Latest>()) {
    }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    // It stays as it is for as long as the pointer is held.
    std::shared_ptr<const Terrain> get();

private:
    struct Latest {
        std::mutex mutex;
        std::optional<LiveTerrain> terrain;
    };

    const Grid grid_;
    const std::shared_ptr<Latest> latest_;
};

// One recorded search, which one thread carries out while another looks on. Each run is an object
// of its own, so whoever has let go of it can never be handed its results.
class Run {
public:
    // Something to record in place of the solver's own search.
    struct Script {
        std::function<Result(Recorder&, std::stop_token)> run;
        std::shared_ptr<const Narrator> narrator;
    };

    struct Request {
        std::shared_ptr<SharedTerrain> terrain;
        Markers markers;
        Options options;
        std::shared_ptr<TraceBudget> budget = std::make_shared<TraceBudget>();
        std::optional<Script> script = {};
    };

    // Each part is null until it is known.
    struct Output {
        std::shared_ptr<const Trace> trace;
        std::shared_ptr<const Terrain> ground; // where the agent fits, unless that is everywhere
        std::shared_ptr<const Result> result;
        // It is told again once a path that need not be the shortest has been held against that.
        std::shared_ptr<const Note> conclusion;
        std::string error; // why there will be no result
        bool outOfMemory = false;
        bool done = false;
    };

    // Throws InputError for bad options.
    explicit Run(Request request);

    [[nodiscard]] const std::shared_ptr<const Narrator>& narrator() const { return narrator_; }

    // Never throws: a failure shows in the output.
    void execute(const std::stop_token& stop);
    // Ends a run that cannot be carried out.
    void fail(const std::exception_ptr& failure);
    [[nodiscard]] Output output() const;

private:
    void search(const std::stop_token& stop);
    template <class Value>
    void set(Value Output::*part, std::type_identity_t<Value> value);

    const Request request_;
    const std::shared_ptr<const Narrator> narrator_;
    mutable std::mutex mutex_;
    Output output_;
};

// An algorithm that does not walk gets the map as the last change leaves it. Every run sees to
// that.
Run::Request suitedToAlgorithm(Run::Request request);

// On this thread. Throws InputError or std::bad_alloc where the output would hold a failure.
Run::Output runToEnd(Run::Request request);

} // namespace pathlight
