// A ROS map's scale and origin, on the way in and on every way out.
#include "core/io/overwrite.h"
#include "core/io/places.h"
#include "core/io/ros_messages.h"
#include "core/search/solver.h"
#include "tests/io/helpers.h"

using namespace pathlight;
using namespace pathlight::test;

class FrameTest : public QObject {
    Q_OBJECT

    // Three cells by two, with a wall at the top right and one unknown below it.
    [[nodiscard]] QString rosMap(const QByteArray& keys) const {
        scratch_.write("room.pgm", "P2 3 2 255 254 254 0 254 254 205\n");
        return scratch_.write(
            "room.yaml", "image: room.pgm\noccupied_thresh: 0.65\nfree_thresh: 0.196\n" + keys);
    }

    Scratch scratch_;

private slots:
    void readsTheScaleAndTheOrigin() {
        const auto frameWith = [&](const char* keys) { return readMap(rosMap(keys)).map.frame; };
        QVERIFY(frameWith("resolution: 0.05\norigin: [-1, 2.5, 0.3]") ==
                (Frame{0.05, -1, 2.5, 0.3}));
        QVERIFY(frameWith("resolution: 2") == Frame{2});
        QVERIFY(!frameWith(""));
        for (const char* keys :
             {"resolution: 0", "resolution: fine", "resolution: .nan", "resolution: [1]"}) {
            VERIFY_CONTAINS(refusalOf([&] { frameWith(keys); }), "room.yaml, line 4: ");
        }
        for (const char* origin : {"[1, 2]", "3", "[1, x, 0]", "[.inf, 0, 0]"}) {
            VERIFY_CONTAINS(
                refusalOf([&] { frameWith(QByteArray("resolution: 1\norigin: ") + origin); }),
                "room.yaml, line 5: ");
        }
    }

    void aMapComesBackFromEitherFormat() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            Map map = randomMap(random, 30, seed % 2 == 0 ? 1 : 101, false);
            map.frame = {0.01 + random.fraction(), -random.fraction(), 1e-7, random.fraction()};
            for (const char* suffix : {".yaml", ".pathlight"}) {
                const QString path = scratch_.path(QString("a #%1").arg(seed) + suffix);
                writeMap(path, {map, {}});
                const Map read = readMap(path).map;
                QCOMPARE(weightsOf(read.grid), weightsOf(map.grid));
                QVERIFY(read.frame == map.frame);
            }
        }
    }

    void unknownCellsStayUnknown() {
        for (const int cost : {1, 40}) {
            Project project = readMap(rosMap("resolution: 1"));
            project.map.grid.set({0, 0}, cost);
            writeMap(scratch_.path("again.yaml"), project);
            QVERIFY(readMap(scratch_.path("again.yaml")) == project);
            QCOMPARE(
                weightsOf(readMap(scratch_.path("again.yaml"), {.unknownOpen = true}).map.grid),
                QString("%1 1 0/1 1 1").arg(cost));
        }
    }

    void aRosMapReplacesNoOtherPicture() {
        const Project project = readMap(rosMap("resolution: 1"));
        scratch_.write("photo.pgm", "mine");
        VERIFY_CONTAINS(refusalOf([&] { writeMap(scratch_.path("photo.yaml"), project); }),
                        "photo.pgm: the map's picture would replace this file");
        QCOMPARE(scratch_.read("photo.pgm"), "mine");
        writeMap(scratch_.path("twice.yaml"), project);
        writeMap(scratch_.path("twice.yaml"), project);

        const QString twin = scratch_.write("twin.yaml", scratch_.read("room.yaml"));
        VERIFY_CONTAINS(refusalOf([&] { checkSparesMap(scratch_.path("room.yaml"), twin); }),
                        "the map's own image");
        VERIFY_CONTAINS(refusalOf([&] {
                            writeMap(scratch_.path("b.yaml"), {{Grid(2, 2), {}}, {}});
                        }),
                        "no scale");
    }

    void readsPlacesInCellsAndInMetres() {
        const Map map = readMap(rosMap("resolution: 0.5\norigin: [1, -3, 0]")).map;
        for (const char* text :
             {"1.5m,-2.25m", " 1.75 m , -2.5 m", "15e-1m;-2.1m", "1,0", "+1, 0"}) {
            QVERIFY(readPlace(text, map) == (Point{1, 0}));
        }
        QVERIFY(readPlace("2\t-3", map, Measure::Metres) == (Point{2, 1}));
        for (const char* text :
             {"1.5,-2.2", "1.5m,-2", "1m", "", "1m,2m,3m", "1,5,2,5", "1cm,2cm"}) {
            VERIFY_CONTAINS(refusalOf([&] { readPlace(text, map); }), "such as 1.5m,-2m");
        }
        QCOMPARE(refusalOf([&] { readPlace("0m,0m", map); }),
                 "0m,0m is off the map, whose opposite corners are at 1m,-3m and 2.5m,-2m");
        VERIFY_CONTAINS(refusalOf([&] { readPlace("1m,1m", {Grid(2, 2), {}}); }), "no scale");
    }

    void aTourLeavesInMetres() {
        const Map map{Grid(2, 2), {{{0, 1}}, {{1, 0}}, {{1, 1}}}, Frame{0.5, -1, 0, 0}};
        const Result tour = solve(map, {.algorithm = "visit-all"});
        QCOMPARE(pathCsv(tour, map), "step,x,y,weight,cost,x_m,y_m,heading,metres,leg,station\n"
                                     "0,0,1,1,0.000000,-0.750000,0.250000,0.000000,0.000000,1,\n"
                                     "1,1,1,1,1.000000,-0.250000,0.250000,1.570796,0.500000,1,1\n"
                                     "2,1,0,1,2.000000,-0.250000,0.750000,1.570796,1.000000,2,\n");
        const QByteArrayList goal = rosWaypoints(tour, map).trimmed().split('\n');
        QCOMPARE(goal.size(), 4);
        QCOMPARE(goal[2],
                 "- {header: {frame_id: map}, pose: {position: {x: -0.250000, y: 0.250000}, "
                 "orientation: {z: 0.707107, w: 0.707107}}} # end of leg 1, station 1");
        QCOMPARE(rosPath(tour, map).count("position"), 3);
    }

    void aLongSegmentIsFilledInForAController() {
        const Map map{Grid(31, 9), {{{0, 0}}, {{30, 8}}}, Frame{0.05}};
        const Result result = solve(map, {.algorithm = "theta"});
        QCOMPARE(result.steps(), 1);
        QCOMPARE(rosPath(result, map).count("position"), 22);
    }
};

PATHLIGHT_SUITE(FrameTest)
#include "frame_test.moc"
