#include "core/map/paint.h"
#include "core/study/field.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

class PaintTest : public QObject {
    Q_OBJECT

private slots:
    void noDiagonalSlipsThroughALine() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Map map{Grid(20, 14), {{{0, 7}}, {{19, 7}}, {}}};
            paintLine(map, {random.between(3, 16), -2}, {random.between(3, 16), 15},
                      random.between(1, 4), {});
            QVERIFY2(!leastCost(map, Moves::Squeeze), textOf(map).c_str());
        }
    }

    void aBrushIsAsWideAsItsSize() {
        for (int size = 1; size < 12; ++size) {
            Map map{Grid(21, 21), {}};
            paintLine(map, {10, 10}, {10, 10}, size, {});
            QCOMPARE(std::ranges::count(map.grid.row(10), wall), size);
        }
    }

    void wallsGoRoundMarkers() {
        Map map = mapOf("S.*|..E");
        paintBox(map, {-5, 9}, {9, -5}, {});
        QCOMPARE(textOf(map), "S#*|##E");
        checkMarkers(map.grid, map.markers);
    }

    void theEraserLeavesOneStartAndOneEnd() {
        Map map = mapOf("SS*|#5E");
        paintBox(map, {0, 0}, {2, 1}, eraser);
        QCOMPARE(textOf(map), "S..|..E");
    }

    void fillStopsAtOtherWeightsAndAtCorners() {
        Map map = mapOf("..#..|.3#..|##...");
        paintArea(map, {0, 0}, 7);
        QCOMPARE(textOf(map), "77#..|73#..|##...");
        setAllWeights(map, 9);
        QCOMPARE(textOf(map), "99#..|99#..|##...");
    }

    void resizingKeepsAStartAndAnEnd() {
        const Map map = resized(mapOf("S#...|.3.*E"), 3, 3);
        QCOMPARE(map.grid, mapOf(".#.|.3.|...").grid);
        QVERIFY(map.markers.ends.size() == 1 && map.markers.stations.empty());
        checkMarkers(map.grid, map.markers);
        QVERIFY_THROWS_EXCEPTION(InputError, resized(map, 16'000, 16'000));
    }

    void aCopyDiffersOnlyWhereItWasPainted() {
        const Map before = blankMap(300, 200);
        Map after = before;
        paintLine(after, {130, 70}, {135, 70}, 3, {});
        QVERIFY(after.grid.changedTiles(before.grid) == (std::vector<Point>{{128, 64}}));
        QCOMPARE(before.grid.at({130, 70}), 1);
    }

    void overlaysHoldTheTrueCosts() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const Map map = randomMap(random, 8);
            const Terrain terrain(map.grid);
            const Options options{.heuristic = Heuristic::Manhattan, .heuristicWeight = 1.5};
            const auto valuesOf = [&](Overlay overlay) {
                return measureField(overlay, terrain, map.markers, options)->values;
            };
            const std::array fields{valuesOf(Overlay::Contours), valuesOf(Overlay::Heuristic),
                                    valuesOf(Overlay::Overestimate)};
            for (const auto& [point, cost] :
                 leastCosts(map.grid, options.moves, map.markers.starts)) {
                const std::size_t i = point.y * map.grid.width() + point.x;
                QVERIFY(std::abs(fields[0][i] - cost) < 1e-3);
                const double excess =
                    fields[1][i] -
                    leastCost({map.grid, {{point}, map.markers.ends, {}}}, options.moves)
                        .value_or(1e9);
                QVERIFY(excess > 1e-4 ? std::abs(fields[2][i] - excess) < 1e-3
                                      : std::isinf(fields[2][i]));
            }
        }
    }
};

PATHLIGHT_SUITE(PaintTest)
#include "paint_test.moc"
