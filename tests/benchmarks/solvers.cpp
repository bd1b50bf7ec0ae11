// Times the solvers beside Boost.Graph: `solvers_benchmark [FOLDER | MAP...]`. A map's queries come
// from MAP.scen where there is one. With no arguments it uses generated maps.
#include "core/io/formats.h"
#include "core/map/generate.h"
#include "core/map/random.h"
#include "core/search/solver.h"
#include "tests/benchmarks/boost_peer.h"

#include <QDir>

#include <cstdio>
#include <ctime>

using namespace pathlight;

namespace {

struct Case {
    std::string name;
    Grid grid;
    std::vector<Query> queries;
    Moves moves = Moves::Diagonal;
};

constexpr std::array names{"astar", "dijkstra", "canonical-astar", "jps"};
using Ratios = std::array<double, names.size()>;

// Few queries, asked over and over, would let the processor learn their branches.
constexpr std::size_t queriesAMap = 800;

// The microseconds of processor time that a query takes.
template <class Solve>
double timeQueries(const std::vector<Query>& queries, Solve solve) {
    solve(queries.back()); // makes any tables
    const std::clock_t begin = std::clock();
    for (const Query& query : queries) {
        if (std::abs(solve(query) - *query.cost) > 0.006 + 1e-5 * *query.cost) {
            throw InputError("wrong cost from " + toString(query.start) + " to " +
                             toString(query.end));
        }
    }
    return double(std::clock() - begin) / CLOCKS_PER_SEC * 1e6 / double(queries.size());
}

// Each figure is the better of two rounds, in each of which the queries are shuffled anew. All
// contenders take turns, so that a busy spell on the machine falls on each of them alike.
Ratios measure(Case test) {
    test::BoostPeer peer(test.grid, test.moves);
    Solver solver(test.grid);
    const auto timePeer = [&](bool informed) {
        return timeQueries(test.queries, [&](const Query& query) {
            return peer.solve(query.start, query.end, informed);
        });
    };
    const auto timeOurs = [&](const Options& options) {
        return timeQueries(test.queries, [&](const Query& query) {
            return solver.solve({{query.start}, {query.end}, {}}, options).cost;
        });
    };
    double boostAstar = noTimeLimit;
    double boostDijkstra = noTimeLimit;
    std::array<double, names.size()> ours{};
    ours.fill(noTimeLimit);
    for (int round = 0; round < 2; ++round) {
        Random(round).shuffle(test.queries);
        boostAstar = std::min(boostAstar, timePeer(true));
        boostDijkstra = std::min(boostDijkstra, timePeer(false));
        for (std::size_t i = 0; i < names.size(); ++i) {
            ours[i] = std::min(ours[i], timeOurs({.algorithm = names[i], .moves = test.moves}));
        }
    }

    std::printf("%-26s %9.0f %9.0f", test.name.c_str(), boostAstar, boostDijkstra);
    Ratios ratios{};
    for (std::size_t i = 0; i < names.size(); ++i) {
        ratios[i] =
            (names[i] == std::string_view("dijkstra") ? boostDijkstra : boostAstar) / ours[i];
        std::printf(" %9.1f %6.1fx", ours[i], ratios[i]);
    }
    std::printf("\n");
    std::fflush(stdout);
    return ratios;
}

void report(const char* title, const std::vector<Case>& cases) {
    std::printf("\n%s: microseconds a query, and speed as a multiple of Boost's\n%-26s %9s %9s",
                title, "", "Boost A*", "Dijkstra");
    for (const char* name : names) {
        std::printf(" %17s", name);
    }
    std::printf("\n");
    Ratios logs{};
    for (const Case& test : cases) {
        std::ranges::transform(logs, measure(test), logs.begin(),
                               [](double sum, double ratio) { return sum + std::log(ratio); });
    }
    std::printf("%-46s", "geometric mean");
    for (const double sum : logs) {
        std::printf(" %16.1fx", std::exp(sum / double(cases.size())));
    }
    std::printf("\n");
}

// Those that have a path and can run, evenly sampled.
std::vector<Query> usable(std::vector<Query> queries, const Grid& grid, std::size_t count) {
    std::erase_if(queries, [&](const Query& query) {
        return !query.cost || !grid.isOpen(query.start) || !grid.isOpen(query.end);
    });
    return sampled(queries, count);
}

Case withRandomQueries(std::string name, const Grid& grid, Moves moves) {
    const std::size_t count =
        std::clamp<std::size_t>(queriesAMap * 512 * 512 / grid.cellCount(), 1, queriesAMap);
    return {std::move(name), grid,
            usable(randomQueries(grid, moves, count * 5 / 4, 1), grid, count), moves};
}

Case generated(const std::string& kind, int side, Moves moves = Moves::Diagonal) {
    return withRandomQueries(kind + " " + std::to_string(side) + " " + movesNames.of(moves),
                             generate({Grid(side, side), {}}, {.kind = kind}).grid, moves);
}

Case fromFile(const QString& path) {
    const Grid grid = readMap(path).map.grid;
    const std::string name = QFileInfo(path).baseName().toStdString();
    return QFile::exists(path + ".scen")
               ? Case{name, grid, usable(readScenario(path + ".scen"), grid, queriesAMap)}
               : withRandomQueries(name, grid, Moves::Diagonal);
}

} // namespace

int main(int argc, char** argv) try {
    std::vector<Case> cases;
    for (const char* argument : std::span(argv + 1, argc - 1)) {
        if (!QFileInfo(argument).isDir()) {
            cases.push_back(fromFile(argument));
        }
        for (const QFileInfo& file : QDir(argument).entryInfoList({"*.map"})) {
            cases.push_back(fromFile(file.filePath()));
        }
    }
    if (argc > 1) {
        report("Your maps", cases);
        return 0;
    }
    for (const int side : {512, 2048}) {
        report("Generated maps",
               {generated("random", side), generated("rooms", side), generated("caves", side)});
    }
    for (const Moves moves : {Moves::Straight, Moves::CutCorners, Moves::Squeeze}) {
        cases.push_back(generated("random", 512, moves));
        cases.push_back(generated("caves", 512, moves));
    }
    cases.push_back(generated("terrain", 512));
    cases.push_back(generated("terrain", 512, Moves::Straight));
    report("Weights and the other move rules", cases);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
