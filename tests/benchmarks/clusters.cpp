// Hierarchical A* beside A* on 1024² maps: its speed, and how far its paths are above the least.
// The arguments are the first seed and the clusters' side.
#include "core/map/generate.h"
#include "core/search/solver.h"
#include "core/study/bench.h"

#include <cstdio>

using namespace pathlight;

namespace {

void measure(const std::string& kind, int seed, int cluster) {
    const Grid grid =
        generate({Grid(1024, 1024), {}}, {.kind = kind, .seed = std::uint64_t(seed)}).grid;
    std::vector<Query> queries = randomQueries(grid, Moves::Diagonal, 100, seed);
    std::erase_if(queries, [](const Query& query) { return query.cost.value_or(0) == 0; });
    const auto count = double(queries.size());
    const Options hpa{.algorithm = "hpa", .cluster = cluster};
    Solver solver(grid);
    const Preparation tables =
        solver.solve({{queries[0].start}, {queries[0].end}}, hpa).preparation;

    std::array<double, 2> seconds{};
    double excess = 0;
    double worst = 0;
    for (const bool isHpa : {false, true}) {
        for (const Query& query : queries) {
            const Result result =
                solver.solve({{query.start}, {query.end}}, isHpa ? hpa : Options());
            const double above = result.cost / query.cost.value() - 1;
            seconds[isHpa ? 1 : 0] += result.seconds;
            excess += above;
            worst = std::max(worst, above);
        }
    }
    std::printf("%-8s %4d %9.0f %9.0f %6.1fx %7.2f%% %7.2f%% %8.0f %8.1f\n", kind.c_str(), seed,
                seconds[0] / count * 1e6, seconds[1] / count * 1e6, seconds[0] / seconds[1],
                excess / count * 100, worst * 100, tables.seconds * 1e3,
                double(tables.bytes) / 1e6);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const int first = argc > 1 ? std::stoi(argv[1]) : 101;
    const int cluster = argc > 2 ? std::stoi(argv[2]) : Options().cluster;
    std::printf("\n%-8s %4s %9s %9s %7s %8s %8s %8s %8s\n", "1024²", "seed", "astar, us", "hpa, us",
                "speed", "above", "at most", "prep, ms", "MB");
    for (int seed = first; seed < first + 4; ++seed) {
        measure("terrain", seed, cluster);
    }
    for (const char* kind : {"rooms", "caves", "random"}) {
        measure(kind, first, cluster);
    }
}
