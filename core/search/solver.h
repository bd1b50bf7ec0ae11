// The way in: the window, the command line and the benchmarks all solve through here.
#pragma once

#include "core/engine/live_terrain.h"
#include "core/search/catalog.h"

#include <memory>

namespace pathlight {

// Throws InputError for markers that this algorithm cannot search with.
void checkQuery(const Grid& grid, const Markers& markers, const Algorithm& algorithm,
                bool endsOnWalls = false);

// Answers any number of queries on a grid, reusing its tables and memory. Each thread needs a
// solver of its own; they can share a terrain, and with it the tables.
class Solver {
public:
    struct Plan;

    explicit Solver(const Grid& grid);
    explicit Solver(std::shared_ptr<const Terrain> terrain);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    // From now on it works on this grid. For an edited copy of the last, that takes time in step
    // with the edit. Other solvers that shared the terrain keep it as it was.
    void update(const Grid& grid);

    // Throws InputError for bad markers or options, for stations that the algorithm would miss, and
    // where the agent does not fit at a start, at a station, or at any end.
    // Where earlier searches have shown that there is no path, it says so with nothing expanded,
    // unless there is a recorder.
    Result solve(const Markers& markers, const Options& options = {}, std::stop_token stop = {},
                 Recorder* recorder = nullptr);

    [[nodiscard]] const std::shared_ptr<const Terrain>& terrain() const {
        return terrain_.shared();
    }
    // For measuring an algorithm: every query is searched, whatever earlier ones have shown.
    void alwaysSearch() { learns_ = false; }

private:
    // What is kept for an agent with a size.
    struct Sized {
        Body body;
        std::unique_ptr<Workspace> workspace;
        std::shared_ptr<const Terrain> ground = {}; // null if there was no time to make it
    };

    const Sized& sizedFor(const Body& body, const Deadline& deadline);

    LiveTerrain terrain_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<const Plan> plan_; // for the latest options
    std::vector<Sized> sized_;         // the latest few
    bool learns_ = true;
};

inline Result solve(const Map& map, const Options& options = {}) {
    return Solver(map.grid).solve(map.markers, options);
}

} // namespace pathlight
