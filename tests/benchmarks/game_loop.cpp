// What a game asks of a solver from frame to frame, on 1024² maps. Every edit and query is another.
#include "core/map/generate.h"
#include "core/map/random.h"
#include "core/search/run.h"

#include <cstdio>
#include <numeric>

using namespace pathlight;

namespace {

constexpr int side = 1024;
constexpr int frames = 3000;
constexpr int reach = 12; // of a near query, in columns and in rows

void report(const std::string& name, std::vector<double> seconds) {
    std::ranges::sort(seconds);
    const double mean = std::reduce(seconds.begin(), seconds.end()) / double(seconds.size());
    std::printf("%-52s %9.1f %9.1f %9.1f\n", name.c_str(), mean * 1e6,
                seconds[seconds.size() / 2] * 1e6, seconds[seconds.size() * 99 / 100] * 1e6);
    std::fflush(stdout);
}

Point anyPoint(Random& random) {
    return {random.below(side), random.below(side)};
}

// Four cells anywhere on the map become walls, or stop being walls.
void edit(Random& random, Grid& grid, const Markers& markers, int wallColumn = -1) {
    for (int left = 4; left > 0;) {
        const Point cell = anyPoint(random);
        if (cell.x != wallColumn && cell != markers.starts[0] && cell != markers.ends[0]) {
            grid.set(cell, grid.isOpen(cell) ? wall : Weight{1});
            --left;
        }
    }
}

// Those with a path that is not much longer than the straight way.
std::vector<Markers> nearQueries(const Grid& grid) {
    Random random(1);
    Solver solver(grid);
    std::vector<Markers> queries;
    while (queries.size() < frames) {
        const Point start = anyPoint(random);
        const Point end =
            start + Point{random.between(-reach, reach), random.between(-reach, reach)};
        if (grid.isOpen(start) && grid.isOpen(end)) {
            const Markers markers{.starts = {start}, .ends = {end}};
            const Result result = solver.solve(markers);
            if (result.found() && result.steps() <= 2 * std::size_t{reach}) {
                queries.push_back(markers);
            }
        }
    }
    return queries;
}

void editsAndNearQueries(const std::string& kind, const std::vector<Options>& runs) {
    const Grid first = generate({Grid(side, side), {}}, {.kind = kind}).grid;
    const std::vector<Markers> queries = nearQueries(first);
    for (const Options& options : runs) {
        Random random(2);
        Grid grid = first;
        Solver solver(grid);
        solver.solve(queries.back(), options);
        std::vector<double> seconds;
        for (const Markers& markers : queries) {
            if (!grid.isOpen(markers.starts[0]) || !grid.isOpen(markers.ends[0])) {
                continue;
            }
            const Deadline clock;
            edit(random, grid, markers);
            solver.update(grid);
            if (solver.solve(markers, options).found()) {
                seconds.push_back(clock.elapsed());
            }
        }
        report("edits, near query: " + kind + ", " + options.algorithm, seconds);
    }
}

void cutOffEnd(const std::string& kind, Moves moves) {
    Grid grid = generate({Grid(side, side), {}}, {.kind = kind}).grid;
    const Markers markers{.starts = {{side / 4, side / 2}}, .ends = {{side - 1, side / 2}}};
    for (int i = 0; i < side; ++i) {
        grid.set({i, side / 2}, Weight{1});
    }
    for (int i = 0; i < side; ++i) {
        grid.set({side / 2, i}, wall);
    }
    Random random(3);
    Solver solver(grid);
    const auto ask = [&](bool edits) {
        if (edits) {
            edit(random, grid, markers, side / 2);
            solver.update(grid);
        }
        return solver.solve(markers, {.moves = moves}).seconds;
    };
    const auto repeat = [&](bool edits) {
        std::vector<double> seconds(frames);
        std::ranges::generate(seconds, [&] { return ask(edits); });
        return seconds;
    };
    const std::string name = "cut off: " + kind + ", " + movesNames.of(moves);
    report(name + ", first", {ask(false)});
    report(name + ", again", repeat(false));
    report(name + ", first after edits", {ask(true)});
    report(name + ", after more edits", repeat(true));
}

// What the window's worker does for each dab of a brush, with a near end.
void painting(const Options& options, bool updates) {
    Map map = generate({Grid(4096, 4096), {{{2000, 2000}}, {{2040, 2030}}}}, {.kind = "caves"});
    auto terrain = std::make_shared<SharedTerrain>(map.grid);
    runToEnd({terrain, map.markers, options});
    std::vector<double> seconds;
    for (Point cell{1000, 1000}; cell.x < 1040; ++cell.x) {
        map.grid.set(cell, map.grid.isOpen(cell) ? wall : Weight{1});
        const Deadline clock;
        terrain = std::make_shared<SharedTerrain>(map.grid, updates ? terrain.get() : nullptr);
        runToEnd({terrain, map.markers, options});
        seconds.push_back(clock.elapsed());
    }
    report("painting 4096x4096: " + options.algorithm + (updates ? ", updated" : ", made anew"),
           seconds);
}

} // namespace

int main() {
    std::printf("\n%-52s %9s %9s %9s\n", "Microseconds, on 1024x1024", "mean", "median", "99th");
    for (const char* kind : {"random", "rooms", "caves", "terrain"}) {
        editsAndNearQueries(kind, {{.algorithm = "astar"}, {.algorithm = "jps"}});
    }
    for (const Moves moves :
         {Moves::Straight, Moves::Diagonal, Moves::CutCorners, Moves::Squeeze}) {
        cutOffEnd("random", moves);
    }
    cutOffEnd("terrain", Moves::Diagonal);
    for (const char* name : {"astar", "jps"}) {
        painting({.algorithm = name}, false);
        painting({.algorithm = name}, true);
    }
}
