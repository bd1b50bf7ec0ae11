// Metres and flow fields on the command line.
#include "tests/app/program.h"

#include <QImage>

using namespace pathlight::test;

class RobotsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Run run(const QString& line) const { return runProgram(folder_, line); }

    Scratch folder_;

private slots:
    // A room 2 m by 1 m with its lower left corner at 0,0, in a sea of unknown cells.
    void initTestCase() {
        QImage floor(200, 200, QImage::Format_RGB32);
        floor.fill(qRgb(205, 205, 205));
        for (int i = 0; i < 200; ++i) {
            floor.setPixel(100 + i % 20, 90 + i / 20, qRgb(254, 254, 254));
        }
        QVERIFY(floor.save(folder_.path("room.png")));
        folder_.write("room.yaml", "image: room.png\nresolution: 0.1\norigin: [-10, -10, 0]\n"
                                   "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
        folder_.write("units.txt", "S.S#S\n.3E#.\n");
    }

    void takesAndGivesMetres() {
        const QString query = " --from 0.55m,0.55m --to 1.55m,0.55m";
        const QJsonObject result = run("solve room.yaml --json" + query).object();
        QCOMPARE(result["cost"], 10);
        QCOMPARE(result["metres"], 1);
        QCOMPARE(result["path"][0], (QJsonArray{105, 94}));
        QCOMPARE(result["path_m"][10], (QJsonArray{1.55, 0.55}));
        VERIFY_CONTAINS(run("solve room.yaml --ros path" + query).out, "x: 1.550000, y: 0.550000");
        QCOMPARE(
            run("compare room.yaml --algorithm jps --json" + query).list()[0].toObject()["metres"],
            1);

        VERIFY_CONTAINS(run("solve room.yaml --radius 0.46m" + query).err, "does not fit");
        QCOMPARE(run("solve room.yaml --radius 0.45m" + query).exit, 0);

        for (const QString name : {"kept.pathlight", "kept.yaml"}) {
            QCOMPARE(run("convert room.yaml -o " + name).exit, 0);
            QCOMPARE(run("solve --json " + name + query).object()["path_m"], result["path_m"]);
        }
        VERIFY_CONTAINS(run("convert room.yaml -o plain.txt").err, "without the map's scale");
    }

    void aWalkThatGaveUpSendsTheRobotNowhere() {
        QString walk = "solve room.yaml --from 0.55m,0.55m --to 1.55m,0.55m --algorithm lrta";
        for (int y = 90; y < 100; ++y) {
            walk += QString(" --change 2:112,%1=wall").arg(y);
        }
        for (const char* message : {" --ros path", " --ros waypoints"}) {
            VERIFY_CONTAINS(run(walk + message).out, "poses: []");
        }
    }

    void aRadiusThatLacksItsUnitIsPointedOut() {
        const QString solve = "solve room.yaml --from 0.55m,0.55m --to 1.55m,0.55m --radius 0.22";
        VERIFY_CONTAINS(run(solve).err, "for metres, write 0.22m");
        QVERIFY(run(solve + 'm').err.isEmpty());
    }

    void refusesMetresThatMeanNothing() {
        for (const auto& [line, why] :
             {std::pair{"solve units.txt --from 1m,1m", "--from: this map has no scale"},
              {"solve units.txt --radius 0.2m", "--radius: this map has no scale"},
              {"solve units.txt --radius 2cm", "is not a length such as 0.22m"},
              {"solve units.txt --ros path", "--ros: this map has no scale"},
              {"convert units.txt --allow-loss -o b.yaml", "no scale"},
              {"solve room.yaml --from 11m,0m", "is off the map"},
              {"solve room.yaml --via -5m,0m",
               "--via -5m,0m: the station at 50,99 is on a wall"}}) {
            const Run refused = run(line);
            QCOMPARE(refused.exit, 2);
            VERIFY_CONTAINS(refused.err, why);
        }
        QVERIFY(!run("solve units.txt --json").object().contains("metres"));
    }

    void aPictureShowsTheKnownPart() {
        QCOMPARE(run("render room.yaml --from 101,91 --to 118,98 -o room.svg").exit, 0);
        const QString svg = folder_.read("room.svg");
        QVERIFY(svg.contains(">110<") && !svg.contains(">150<"));
        VERIFY_CONTAINS(svg, ">0.2 m<");
    }

    void aFlowFieldGivesEveryStartsPathAndItsCells() {
        const Run flood =
            run("solve units.txt --algorithm flow-field --moves straight --json --field f.csv");
        QCOMPARE(flood.object()["cost"], 1);
        QCOMPARE(flood.object()["paths"], QJsonDocument::fromJson(R"([
            {"start": [0,0], "cost": 3, "path": [[0,0],[1,0],[2,0],[2,1]]},
            {"start": [2,0], "cost": 1, "path": [[2,0],[2,1]]},
            {"start": [4,0], "cost": null, "path": []}])")
                                              .array());
        QCOMPARE(folder_.read("f.csv"),
                 "x,y,cost,dx,dy\n0,0,3.000000,1,0\n1,0,2.000000,1,0\n2,0,1.000000,0,1\n"
                 "0,1,4.000000,1,0\n1,1,1.000000,1,0\n2,1,0.000000,0,0\n");
        VERIFY_CONTAINS(run("solve units.txt --field g.csv").err, "astar makes no field");
        VERIFY_CONTAINS(run("solve units.txt --algorithm flow-field --field units.txt").err,
                        "the map's own file");
    }
};

PATHLIGHT_SUITE(RobotsTest)
#include "robots_test.moc"
