// What the commands say of routes.
#include "tests/app/program.h"

using namespace pathlight::test;

class RoutesTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    Run run(const QString& line) { return runProgram(folder_, line); }

private slots:
    void stationsNeedNoEnd() {
        folder_.write("open.txt", "*.S...*\n");
        VERIFY_CONTAINS(run("solve open.txt").out, "cost         8\n");
        VERIFY_CONTAINS(run("solve open.txt --algorithm round-trip").out, "cost         12\n");
        QCOMPARE(run("compare open.txt").exit, 0);
        QCOMPARE(run("render open.txt -o open.svg").exit, 0);
    }

    void theMaximumIsNeverAtOddsWithTheCost() {
        folder_.write("near.txt", "S..\n..E\n");
        const QString solve = "solve near.txt --algorithm most-stops --max-cost ";
        VERIFY_CONTAINS(run(solve + "2.41").out, "2.41, which the cost fits once it is rounded");
        QVERIFY(!run(solve + "2.414214").out.contains("maximum"));
        VERIFY_CONTAINS(run(solve + "2.412").out, "costs 2.414214, above the maximum of 2.412\n");
    }
};

PATHLIGHT_SUITE(RoutesTest)
#include "routes_test.moc"
