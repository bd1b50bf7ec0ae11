// The way in: the window, the command line and the benchmarks all solve through here.
#pragma once

#include "core/search/catalog.h"

#include <memory>

namespace pathlight {

// Throws InputError for markers that this algorithm cannot search with.
void checkQuery(const Grid& grid, const Markers& markers, const Algorithm& algorithm);

// Answers any number of queries on one grid, reusing its tables and memory. Each thread needs a
// solver of its own; they can share a terrain, and with it the tables.
class Solver {
public:
    explicit Solver(const Grid& grid);
    explicit Solver(std::shared_ptr<const Terrain> terrain);
    Solver(Solver&&) noexcept;
    Solver& operator=(Solver&&) noexcept;
    ~Solver();

    // Throws InputError for bad markers or options, and for stations that the algorithm would miss.
    Result solve(const Markers& markers, const Options& options = {}, std::stop_token stop = {},
                 Recorder* recorder = nullptr);

    [[nodiscard]] const std::shared_ptr<const Terrain>& terrain() const { return terrain_; }

private:
    std::shared_ptr<const Terrain> terrain_;
    std::unique_ptr<Workspace> workspace_;
};

inline Result solve(const Map& map, const Options& options = {}) {
    return Solver(map.grid).solve(map.markers, options);
}

} // namespace pathlight
