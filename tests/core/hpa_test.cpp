// What hierarchical A* does beyond the contract that every search keeps.
#include "core/map/generate.h"
#include "core/prepare/cluster_graph.h"
#include "core/search/run_view.h"
#include "tests/core/helpers.h"
#include "tests/support/every_search.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

namespace {

const Options hpa{.algorithm = "hpa"};

Grid cut(const Grid& grid, Box box) {
    return grid.part(box.first, box.last.x - box.first.x + 1, box.last.y - box.first.y + 1);
}

} // namespace

class HpaTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkCostsTheLeastInsideItsCluster() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Terrain terrain(randomMap(random, 24).grid);
            const Moves moves = allMoves[random.below(4)];
            const auto graph = terrain.table<ClusterGraph>(Deadline(), moves, random.between(4, 9));
            const Clusters& clusters = graph->clusters();
            for (Cell node = 1; node < clusters.nodeCount(); ++node) {
                for (const ClusterGraph::Link& link : graph->linksOf(node)) {
                    const Box box = clusters.boxOf(link.cluster());
                    const auto costs = leastCosts(cut(terrain.grid(), box), moves,
                                                  {clusters.pointOf(node) - box.first});
                    QVERIFY(
                        near(toReal(link.cost), costs.at(clusters.pointOf(link.to) - box.first)));
                }
            }
        }
    }

    void aDiagonalThreadIsFollowedOverEveryBorderAndCrossing() {
        for (int shift = 0; shift < 9; ++shift) {
            Map map{Grid(40, 30, wall), {{{shift, 0}}, {{shift + 29, 29}}}};
            for (int i = 0; i < 30; ++i) {
                map.grid.set({shift + i, i}, 1);
            }
            QCOMPARE(
                solve(map, {.algorithm = "hpa", .moves = Moves::Squeeze, .cluster = 8}).steps(),
                29);
            QCOMPARE(solve(map, {.algorithm = "hpa", .cluster = 8}).status, Status::NoPath);
        }
    }

    void neighboursAcrossABorderTakeNoDetour() {
        for (int y = 0; y < 40; ++y) {
            QCOMPARE(solve({Grid(40, 40), {{{15, y}}, {{17, y}}}}, hpa).cost, 2);
        }
    }

    void aRoadGetsItsOwnEntrances() {
        Map map{Grid(100, 40, 9), {{{0, 20}}, {{99, 20}}}};
        map.grid.write({0, 20}, std::vector<Weight>(100, 1));
        const Terrain terrain(map.grid);
        const std::vector<Point> entrances = Clusters(map.grid, 16).entrancesOf(terrain, {1, 1});
        QCOMPARE(std::ranges::count(entrances, 20, &Point::y), 2);
        QCOMPARE(solve(map, hpa).cost, 99);
    }

    void itIsWithinThreePercentOnTerrain() {
        const Grid grid = generate({Grid(256, 256), {}}, {.kind = "terrain", .seed = 11}).grid;
        Solver solver(grid);
        Random random(1);
        double excess = 0;
        int count = 0;
        while (count < 100) {
            const Markers markers{{{random.below(256), random.below(256)}},
                                  {{random.below(256), random.below(256)}}};
            if (grid.isOpen(markers.starts[0]) && grid.isOpen(markers.ends[0])) {
                if (const double least = solver.solve(markers).cost; least > 0) {
                    excess += solver.solve(markers, hpa).cost / least - 1;
                    ++count;
                }
            }
        }
        QVERIFY(excess / count > 0 && excess / count < 0.03);
    }

    void anEditLinksOnlyItsClustersAgain() {
        Grid grid(100, 100);
        LiveTerrain live(grid);
        const auto after = [&](Point cell) {
            grid.set(cell, wall);
            live.update(grid);
            return live->table<ClusterGraph>(Deadline(), Moves::Diagonal, 16)->repaired();
        };
        QVERIFY(after({1, 1}).empty()); // the first is made whole
        QCOMPARE(after({17, 33}), (std::vector<Point>{{1, 2}}));
        QCOMPARE(after({16, 33}), (std::vector<Point>{{0, 2}, {1, 2}}));
        QCOMPARE(after({48, 48}).size(), 4);
    }

    void aRepairThatWasStoppedIsTakenUpAgain() {
        Map map = generate({Grid(120, 120), {}}, {.kind = "rooms"});
        Solver solver(map.grid);
        for (const Point cell : solver.solve(map.markers, hpa).path) {
            map.grid.set(cell, 5);
        }
        solver.update(map.grid);
        QCOMPARE(solver.solve(map.markers, {.algorithm = "hpa", .timeLimit = 0}).status,
                 Status::Stopped);
        QCOMPARE(solver.solve(map.markers, hpa).path, solve(map, hpa).path);
    }

    void eachPhaseHasItsStepsAndLines() {
        const Map map{Grid(30, 12), {{{7, 2}}, {{9, 2}}}};
        RunView view(outputOf(map, {.algorithm = "hpa", .cluster = 8}));
        std::vector<std::string> cues;
        for (std::int64_t step = 1; step <= view.lastStep(); ++step) {
            view.seek(step);
            QVERIFY(view.line());
            if (cues.empty() || cues.back() != view.note().cue) {
                cues.emplace_back(view.note().cue);
            }
        }
        QCOMPARE(cues, (std::vector<std::string>{"clusters", "entrances", "links", "join", "expand",
                                                 "route", "refine", "shortcut", "found"}));
    }

    void clustersTooSmallForTheMapAreRefused() {
        const Map map{Grid(6000, 5000), {{{0, 0}}, {{1, 1}}}};
        QVERIFY_THROWS_EXCEPTION(InputError, solve(map, {.algorithm = "hpa", .cluster = 4}));
    }
};

PATHLIGHT_SUITE(HpaTest)
#include "hpa_test.moc"
