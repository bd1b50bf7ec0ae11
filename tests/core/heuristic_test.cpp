#include "core/map/generate.h"
#include "core/prepare/landmarks.h"
#include "core/search/estimates.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

// Every cell is heavy, but for some of the markers'.
Map heavyMap(Random& random) {
    Map map = randomMap(random, 9);
    const int least = random.between(2, 5);
    for (int i = 0; i < int(map.grid.cellCount()); ++i) {
        if (const Point cell{i % map.grid.width(), i / map.grid.width()}; map.grid.isOpen(cell)) {
            map.grid.set(cell, least + (random.chance(0.2) ? random.below(5) : 0));
        }
    }
    for (const Point marker : map.markers.all()) {
        map.grid.set(marker, random.chance(0.6) ? 1 : map.grid.at(marker));
    }
    return map;
}

Estimate estimateOf(const Terrain& terrain, const Map& map, const Options& options) {
    return *estimateFor(terrain, map.markers, options, settled(options), Side::Forward, Deadline());
}

} // namespace

class HeuristicTest : public QObject {
    Q_OBJECT

private slots:
    void landmarksLieBetweenAutoAndTheTruth() {
        int closer = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Map map = seed % 2 == 0 ? heavyMap(random) : randomMap(random, 9);
            const Moves moves = allMoves[random.below(4)];
            const Terrain terrain(map.grid);
            const Estimate usual = estimateOf(terrain, map, {.moves = moves});
            const Estimate marked = estimateOf(terrain, map,
                                               {.moves = moves,
                                                .heuristic = Heuristic::Landmarks,
                                                .landmarks = random.between(1, 6)});
            for (const auto& [cell, unused] : leastCosts(map.grid, moves, map.markers.ends)) {
                const double truth = *leastCost({map.grid, {{cell}, map.markers.ends}}, moves);
                QVERIFY2(usual(cell) <= marked(cell) && toReal(marked(cell)) <= truth + 1e-6,
                         textOf(map).c_str());
                closer += usual(cell) < marked(cell) ? 1 : 0;
            }
        }
        QVERIFY(closer > 1000);
    }

    void everySearchKeepsItsPromiseOnHeavyGround() {
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Map map = heavyMap(random);
            const Options options{
                .algorithm = std::array{"astar", "jps", "canonical-astar", "idastar"}[seed % 4],
                .moves = allMoves[random.below(4)],
                .heuristic = random.chance(0.5) ? Heuristic::Auto : Heuristic::Landmarks,
                .bidirectional = random.chance(0.5)};
            const Result result = solve(map, options);
            const std::optional<double> least = leastCost(map, options.moves);
            QVERIFY2(least ? result.optimal && near(result.cost, *least) : !result.found(),
                     textOf(map).c_str());
        }
    }

    void landmarksNeverOverestimateAnAnyAnglePath() {
        for (int seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 12);
            const Options options{"theta", allMoves[random.below(4)], Heuristic::Landmarks};
            if (const Result result = solve(map, options); result.found()) {
                const Cost h = estimateOf(Terrain(map.grid), map, options)(result.path.front());
                QVERIFY2(toReal(h) <= result.cost + 1e-6, textOf(map).c_str());
            }
        }
    }

    void autoHeedsTheLightestWeight() {
        Map map = generate({Grid(120, 120), {{{3, 3}}, {{110, 90}}}}, {"caves"});
        const std::int64_t usual = solve(map).expanded;
        for (int i = 0; i < 120 * 120; ++i) {
            map.grid.set({i % 120, i / 120}, 2 * map.grid.at({i % 120, i / 120}));
        }
        QCOMPARE(solve(map).expanded, usual);
        QVERIFY(solve(map, {.heuristic = Heuristic::Octile}).expanded > 2 * usual);
        // As a text grid has them.
        for (const Point marker : map.markers.all()) {
            map.grid.set(marker, 1);
        }
        QVERIFY(solve(map).expanded < usual * 12 / 10);
    }

    void landmarksGoToTheLargestPartOfTheMap() {
        const Terrain terrain(
            mapOf("....#####|....#####|.#######.|..#...#.#|.#######.|....#####|....#####").grid);
        const auto landmarks = terrain.table<Landmarks>(Deadline(), Moves::Straight, 2);
        std::vector<Point> places = landmarks->places();
        std::ranges::sort(places);
        QVERIFY(places == (std::vector<Point>{{3, 0}, {3, 6}}));
    }

    void tooManyLandmarksAreRefused() {
        const Map map{Grid(4000, 4000), {{{0, 0}}, {{1, 1}}}};
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 solve(map, {.heuristic = Heuristic::Landmarks, .landmarks = 32}));
    }
};

PATHLIGHT_SUITE(HeuristicTest)
#include "heuristic_test.moc"
