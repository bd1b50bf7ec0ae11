// What the commands say of paths that turn at corners.
#include "tests/app/program.h"

using namespace pathlight::test;

class AnyAngleTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

private slots:
    void initTestCase() { folder_.write("post.txt", "S#E\n...\n"); }

    void cornersAreAtHalves() {
        const QString solve = "solve post.txt --algorithm visibility";
        VERIFY_CONTAINS(run(solve).out, "0,0 0.5,0.5 1.5,0.5 2,0\n");
        VERIFY_CONTAINS(run(solve + " --json").out, "[[0,0],[0.5,0.5],[1.5,0.5],[2,0]]");
        VERIFY_CONTAINS(run(solve + " --csv").out, "2,1.5,0.5,1,1.707107\n3,2,0,1,2.414214\n");
    }

    void thetaHasAGapToTheShortest() {
        const QJsonArray rows = run("compare post.txt --algorithm theta,astar --json").list();
        QCOMPARE(rows[0].toObject()["any_angle_gap"].toDouble(), 1.585786);
        QVERIFY(rows[1].toObject()["any_angle_gap"].isNull());
        VERIFY_CONTAINS(run("bench post.txt --algorithm theta").out, "any-angle gap");
    }

    void aTraceFileIsRefused() {
        const Run refused = run("solve post.txt --algorithm visibility --trace post.trace.json");
        QCOMPARE(refused.exit, 2);
        VERIFY_CONTAINS(refused.err, "from corner to corner");
    }
};

PATHLIGHT_SUITE(AnyAngleTest)
#include "any_angle_test.moc"
