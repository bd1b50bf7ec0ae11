// What the commands make of walks.
#include "tests/app/program.h"

using namespace pathlight::test;

class WalksTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

private slots:
    void initTestCase() { folder_.write("hall.txt", "S...E\n.....\n"); }

    void aWalkPaysWhatEachMoveCostAtTheTime() {
        const QString solve = "solve hall.txt --algorithm dstar-lite --moves straight "
                              "--change 1:2,0=1.5 --change 3:2,0=9 ";
        const QJsonObject walk = run(solve + "--json").object();
        QCOMPARE(walk["cost"].toDouble(), 4.5);
        QCOMPARE(walk["least_cost"].toDouble(), 6);
        QCOMPARE(walk["replans"].toInt(), 2);
        QCOMPARE(walk["optimal"].toBool(true), false);
        VERIFY_CONTAINS(run(solve + "--csv").out, "2,2,0,1.5,2.500000\n");
    }

    void aWalkWithNoPathKeepsItsTrail() {
        const Run shut =
            run("solve hall.txt --algorithm lrta --change 1:3,0=wall --change 1:3,1=wall --json");
        QCOMPARE(shut.exit, 1);
        QCOMPARE(shut.object()["status"].toString(), "no-path");
        QCOMPARE(shut.object()["path"].toArray().size(), 2);
    }

    void changesThatDidNotHappenAreCounted() {
        const QString solve = "solve hall.txt --algorithm dstar-lite --moves straight "
                              "--change 1:1,0=wall --change 40:2,1=wall --change 41:2,0=3";
        const QJsonObject walk = run(solve + " --json").object();
        QCOMPARE(walk["walls_skipped"], 1);
        QCOMPARE(walk["changes_left"], 2);
        VERIFY_CONTAINS(run(solve).out, "1 wall that would have fallen on the walker");
    }

    void aProjectKeepsItsChanges() {
        QCOMPARE(run("convert hall.txt --change 2:3,0=2.5 -o walk.pathlight").exit, 0);
        QCOMPARE(run("compare walk.pathlight --json").list().size(), 3);
        QCOMPARE(run("solve walk.pathlight --moves straight --json").object()["cost"].toDouble(),
                 5.5);
        QCOMPARE(run("render walk.pathlight --algorithm dstar-lite,astar --sight 1 -o a.svg").exit,
                 0);
        VERIFY_CONTAINS(run("convert walk.pathlight -o walk.csv").err, "times of changes");
    }

    void whatCannotWalkSaysSo() {
        for (const char* options :
             {"--change 1:2,0=wall", "--sight 2", "--algorithm dstar-lite --trials 2",
              "--algorithm lrta --sight 0", "--algorithm lrta --change 1:9,9=2",
              "--algorithm lrta --change 2,0=2", "--algorithm lrta --nearest",
              "--algorithm lrta --from 0,0 --from 0,1",
              "--algorithm dstar-lite --trace a.trace.json"}) {
            QVERIFY2(run(QString("solve hall.txt ") + options).exit == 2, options);
        }
    }
};

PATHLIGHT_SUITE(WalksTest)
#include "walks_test.moc"
