// --radius, --size, --nearest and --smooth in every command.
#include "tests/app/program.h"

using namespace pathlight::test;

class AgentOptionsTest : public QObject {
    Q_OBJECT

    Scratch folder;

    Run run(const QString& line) { return runProgram(folder, line); }

private slots:
    void initTestCase() {
        folder.write("doors.txt", "S..#...\n.....E.\n...#...\n...#...\n.......\n.......\n");
        folder.write("doors.scen", "version 1\n0\tdoors.txt\t7\t6\t0\t0\t1\t0\t1\n");
        folder.write("order.txt", "0,0\n");
    }

    void aLargeAgentGoesRound() {
        QCOMPARE(run("solve doors.txt --json").object()["steps"], 5);
        const Run rows = run("compare doors.txt --size 2 --algorithm astar,bfs,jps --json");
        QCOMPARE(rows.list().size(), 3);
        for (const auto& row : rows.list()) {
            QCOMPARE(row.toObject()["steps"], 10);
            QCOMPARE(row.toObject()["gap"], 0);
        }
        const Run tight = run("solve doors.txt --radius 1");
        QVERIFY(tight.exit == 2 && tight.err.contains("does not fit at the start at 0,0"));
        QVERIFY(run("solve doors.txt --radius 0.4 --size 2").err.contains("only without --radius"));
    }

    void theNearestCellIsNoSuccess() {
        QCOMPARE(run("solve doors.txt --to 3,3").exit, 2);
        const Run near = run("solve doors.txt --to 3,3 --nearest --json");
        const QJsonObject result = near.object();
        QCOMPARE(near.exit, 1);
        QVERIFY(result["status"] == "nearest" && result["optimal"] == false);
        QVERIFY(result["shortfall"] == 1 && result["steps"] == 3);
        QCOMPARE(run("solve doors.txt --nearest").exit, 0);
        QCOMPARE(run("render doors.txt --to 3,3 --nearest --smooth --size 2 -o near.svg").exit, 1);
        QCOMPARE(
            run("solve doors.txt --to 3,3 --nearest --smooth --bidirectional --trace t.trace.json")
                .exit,
            1);
        QVERIFY(run("solve doors.txt --via 0,5 --nearest").err.contains("visit-all cannot use"));
    }

    void aSmoothedPathListsItsTurningPoints() {
        const QJsonObject result = run("solve doors.txt --to 2,5 --smooth --json").object();
        QCOMPARE(result["path"].toArray(), QJsonArray({QJsonArray{0, 0}, QJsonArray{2, 5}}));
        QVERIFY(result["cost"] == 5.385165 && result["optimal"] == false);
    }

    void randomQueriesAreForTheSameAgent() {
        for (const QString flags : {"--size 2", "--radius 0.6", "--size 3 --nearest", "--smooth"}) {
            QCOMPARE(run("bench doors.txt --queries 50 --algorithm astar,bfs,theta " + flags).exit,
                     0);
        }
    }

    void whatIsForOneCellRefusesASize() {
        for (const QString command :
             {"bench doors.txt doors.scen", "check doors.txt order.txt",
              "counterexample --algorithm bfs", "worksheet -o sheet.pdf", "assignment homework"}) {
            const Run refused = run(command + " --size 2");
            QVERIFY2(refused.exit == 2 && refused.err.contains("an agent of one cell"),
                     qPrintable(refused.err));
        }
    }
};

PATHLIGHT_SUITE(AgentOptionsTest)
#include "agent_options_test.moc"
