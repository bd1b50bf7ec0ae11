#include "core/map/random.h"
#include "core/prepare/line_of_sight.h"
#include "core/search/solver.h"
#include "tests/core/helpers.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace pathlight;
using namespace pathlight::test;

class LineOfSightTest : public QObject {
    Q_OBJECT

private slots:
    void stridesOverAnyWeightChangeNoCost() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Grid grid(random.between(1, 200), random.between(1, 200), random.between(1, 9));
            // Some patches end just where the clearance's blocks do.
            const int pitch = random.chance(0.5) ? Clearance::blockSide : 1;
            for (int patch = random.below(6); patch > 0; --patch) {
                const Point from = anyPoint(random, grid);
                const Point to = anyPoint(random, grid);
                const auto weight = Weight(random.below(9));
                for (int y = from.y / pitch * pitch; y < to.y / pitch * pitch; ++y) {
                    for (int x = from.x / pitch * pitch; x < to.x / pitch * pitch; ++x) {
                        grid.set({x, y}, weight);
                    }
                }
            }
            const Terrain terrain(grid);
            const Clearance clearance(terrain);
            for (int line = 0; line < 200; ++line) {
                const Point from = anyPoint(random, grid);
                const Point to = anyPoint(random, grid);
                QVERIFY(segmentCost(terrain, Moves::Diagonal, from, to, &clearance) ==
                        segmentCost(terrain, Moves::Diagonal, from, to));
            }
        }
    }

    void onlyRoughGroundTriesThePatience() {
        Grid grid(2000, 40, 2);
        const auto cost = [&] {
            const Terrain terrain(grid);
            const Clearance clearance(terrain);
            return segmentCost(terrain, Moves::Diagonal, {0, 20}, {1999, 20}, &clearance, 20);
        };
        QCOMPARE(cost(), 2 * 1999);
        grid.write({0, 19}, std::vector<Weight>(100, 3));
        QVERIFY(!cost());
    }

    void thetaCrossesHeavyGroundInOneSegment() {
        Map map{Grid(700, 300, 2), {{{0, 0}}, {{699, 299}}}};
        map.grid.set({0, 0}, 1);
        QCOMPARE(solve(map, {.algorithm = "theta"}).steps(), 1U);
    }

    void thetaBreaksALongSegmentOnRoughGround() {
        Map map{Grid(700, 2, 2), {{{0, 0}}, {{699, 0}}}};
        map.grid.write({0, 1}, std::vector<Weight>(700, 9));
        const Result result = solve(map, {.algorithm = "theta"});
        QCOMPARE(result.path, (std::vector<Point>{{0, 0}, {256, 0}, {512, 0}, {699, 0}}));
        QVERIFY(near(result.cost, 2 * 699));
    }
};

PATHLIGHT_SUITE(LineOfSightTest)
#include "line_of_sight_test.moc"
