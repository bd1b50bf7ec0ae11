// Cells as metres, and markers that are placed by the handful.
#include "core/map/paint.h"
#include "core/map/place.h"
#include "core/query/waypoints.h"
#include "core/search/solver.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numbers>
#include <set>

using namespace pathlight;
using namespace pathlight::test;
using std::numbers::pi;

class MetresTest : public QObject {
    Q_OBJECT

private slots:
    void aCellsCentreFollowsTheOriginAndTheYaw() {
        Map map{Grid(4, 3), {}, Frame{0.5, 10, -20, 0}};
        QCOMPARE(positionText(positionOf(map, Point{0, 2})), "10.25m,-19.75m");
        QCOMPARE(positionText(positionOf(map, Point{3, 0})), "11.75m,-18.75m");
        map.frame->yaw = pi / 2;
        QCOMPARE(positionText(positionOf(map, Point{3, 0})), "8.75m,-18.25m");
    }

    void cellsComeBackAndStayPutThroughAResize() {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Map map = randomMap(random);
            const auto any = [&] { return 200 * random.fraction() - 100; };
            map.frame = {0.01 + random.fraction(), any(), any(), any()};
            const Map other = resized(map, random.between(1, 30), random.between(1, 30));
            for (const Point cell : map.markers.all()) {
                const Position position = positionOf(map, cell);
                QVERIFY(cellAt(map, position) == cell);
                const Position after = positionOf(other, cell);
                QVERIFY(std::hypot(after.x - position.x, after.y - position.y) < 1e-8);
            }
        }
    }

    void typedDecimalsMeanWhatTheySay() {
        const Map map{Grid(100, 100), {}, Frame{0.05}};
        for (int i = 0; i < 100; ++i) {
            QVERIFY(cellAt(map, {i * 5 / 100.0, i * 5 / 100.0}) == (Point{i, 99 - i}));
        }
        QVERIFY(inCells(map, 0.175) == 3.5);
        for (const Position off : {Position{5, 1}, {1, 5}, {-0.001, 1}, {1e300, 1}, {NAN, 1}}) {
            QVERIFY_THROWS_EXCEPTION(InputError, cellAt(map, off));
        }
        QVERIFY_THROWS_EXCEPTION(InputError, inCells(mapOf("S.E"), 1));
    }

    void aTourHasHeadingsLegsAndStations() {
        Map map = mapOf("S.*|##.|E.*");
        map.frame = {.resolution = 2};
        const std::vector<Waypoint> points =
            waypointsOf(solve(map, {.algorithm = "visit-all"}), map);
        const auto are = [&]<class Value>(Value Waypoint::*field,
                                          const std::vector<Value>& values) {
            return std::ranges::equal(points, values, {}, field);
        };
        QVERIFY(are(&Waypoint::heading, {0, 0, -pi / 2, -pi / 2, pi, pi, pi}));
        QVERIFY(are(&Waypoint::metres, {0, 2, 4, 6, 8, 10, 12}));
        QVERIFY(are(&Waypoint::leg, {1, 1, 1, 2, 2, 3, 3}));
        QVERIFY(are(&Waypoint::station, {0, 0, 1, 0, 2, 0, 0}));
    }

    void scatteredMarkersCanAllBeReached() {
        for (int seed = 0; seed < 50; ++seed) {
            Map map = mapOf("S....#...|.##..#...|....E#...");
            scatter(map, &Markers::stations, 4, seed, map.grid);
            scatter(map, &Markers::starts, 8, seed, map.grid);
            const std::vector<Point> all = map.markers.all();
            QCOMPARE(std::set(all.begin(), all.end()).size(), 13);
            QVERIFY(std::ranges::max(all, {}, &Point::x).x < 5);
            const Map full = map;
            QVERIFY_THROWS_EXCEPTION(InputError, scatter(map, &Markers::starts, 9, seed, map.grid));
            QVERIFY(map == full);
        }
    }
};

PATHLIGHT_SUITE(MetresTest)
#include "metres_test.moc"
