// Times the route algorithms, from the map to the finished path.
//
//     routes_benchmark [MAP]     MAP takes 200 stations; without one, a 1024x1024 map is generated
#include "core/io/formats.h"
#include "core/map/generate.h"
#include "core/search/solver.h"
#include "core/trace/recorder.h"
#include "core/trace/trace.h"
#include "tests/support/reference.h"
#include "tests/support/route_cases.h"

#include <QCoreApplication>

#include <cstdio>
#include <future>

using namespace pathlight;
using namespace pathlight::test;

namespace {

constexpr double goalSeconds = 2;
constexpr double patientSeconds = 120; // for the answer that a run without a proof is held against

// False if an answer is wrong.
bool reportCases() {
    std::printf("%-26s %-11s %8s %11s %6s %8s %8s\n", "map", "algorithm", "stations", "cost",
                "proven", "seconds", "CP-SAT");
    bool right = true;
    double ours = 0;
    double theirs = 0;
    for (RouteCase row : routeCases()) {
        row.options.timeLimit = goalSeconds;
        const Result result = solve(row.map, row.options);
        const bool same =
            result.stations.size() == row.stationsVisited && near(result.cost, row.leastCost);
        right = right && (same || !result.optimal);
        std::printf("%-26s %-11s %8zu %11.6f %6s %8.3f %8.2f%s\n", row.name.c_str(),
                    row.options.algorithm.c_str(), result.stations.size(), result.cost,
                    result.optimal ? "yes" : "no", result.seconds, row.cpSatSeconds,
                    same ? "" : "  differs from CP-SAT");
        if (row.map.markers.stations.size() <= (row.options.algorithm == "most-stops" ? 30 : 60)) {
            ours += result.seconds;
            theirs += row.cpSatSeconds;
        }
    }
    std::printf("Tours of up to 60 stations and most-stops of up to 30: %.2f s; CP-SAT %.2f s\n\n",
                ours, theirs);
    return right;
}

void reportFreshMaps(const std::string& algorithm, int stations, int maps) {
    std::vector<double> seconds;
    int proven = 0;
    int stationsMissed = 0;
    double worstExcess = 0;
    for (int seed = 0; seed < maps; ++seed) {
        const Moves moves = allMoves[seed % allMoves.size()];
        const Map map = routeMap(moves, stations, 1000 * stations + seed);
        Options options{.algorithm = algorithm, .moves = moves, .timeLimit = goalSeconds};
        if (algorithm == "most-stops") { // as in the cases: half of what all the stations cost
            options.maxCost = solve(map, {.algorithm = "visit-all", .moves = moves}).cost / 2;
        }
        const Result result = solve(map, options);
        seconds.push_back(result.seconds);
        if (result.optimal) {
            ++proven;
            continue;
        }
        // Against the proven answer or, failing that, against a bound on it.
        options.timeLimit = patientSeconds;
        const Result best = solve(map, options);
        stationsMissed +=
            best.stopsBound.value_or(int(best.stations.size())) - int(result.stations.size());
        worstExcess = std::max(worstExcess, result.cost / best.costBound.value_or(best.cost) - 1);
    }
    std::ranges::sort(seconds);
    std::printf("%-11s %8d %5d %6d %8.3f %8.3f %11.2f%% %15d\n", algorithm.c_str(), stations, maps,
                proven, seconds[maps / 2], seconds.back(), 100 * worstExcess, stationsMissed);
}

// Watches the trace as the window does.
void reportFirstRoute(const Grid& grid) {
    const Options options{.algorithm = "visit-all"};
    const Markers markers = scatterMarkers(grid, options.moves, maxMarkers, 1);
    const Deadline clock;
    Solver solver(grid);
    Trace trace({grid, markers}, settled(options), narratorFor(options));
    Recorder recorder(trace);
    auto run = std::async(std::launch::async,
                          [&] { return solver.solve(markers, options, {}, &recorder); });

    std::printf("\n200 stations on %dx%d: ", grid.width(), grid.height());
    for (bool over = false; !over;) {
        over = run.wait_for(std::chrono::milliseconds(10)) == std::future_status::ready;
        const std::int64_t steps = trace.published().steps;
        if (steps > 0 && !trace.note(steps - 1).caption.verdict.empty()) {
            std::printf("a first route after %.2f s, ", clock.elapsed());
            break;
        }
    }
    if (const Result result = run.get(); result.found()) {
        std::printf("cost %.1f after %.2f s, at most %.2f%% above the least\n", result.cost,
                    result.seconds,
                    100 * (result.cost / result.costBound.value_or(result.cost) - 1));
    } else {
        std::printf("no route within the time limit\n");
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Map large = arguments.size() > 1 ? readMap(arguments[1]).map
                                           : generate({Grid(1024, 1024)}, {.kind = "caves"});
    const bool right = reportCases();

    std::printf("Fresh maps under all four move rules, with %.0f s each\n", goalSeconds);
    std::printf("%-11s %8s %5s %6s %8s %8s %12s %15s\n", "algorithm", "stations", "maps", "proven",
                "median", "slowest", "worst excess", "stations missed");
    for (const char* tour : {"visit-all", "round-trip"}) {
        reportFreshMaps(tour, 60, 200);
        reportFreshMaps(tour, 100, 48);
    }
    reportFreshMaps("most-stops", 30, 200);
    reportFreshMaps("most-stops", 40, 48);
    reportFreshMaps("most-stops", 60, 48);

    reportFirstRoute(large.grid);
    for (const char* kind : {"random", "rooms", "terrain"}) {
        std::printf("\n%s", kind);
        reportFirstRoute(generate({Grid(2048, 2048)}, {.kind = kind}).grid);
    }
    return right ? 0 : 1;
} catch (const InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
